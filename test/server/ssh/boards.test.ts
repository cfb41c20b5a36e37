import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestLobby } from '../../support/lobby.ts';
import { MILL_TOWN, sheet } from '../../support/monopoly-boards.ts';
import { scratchFolder } from '../../support/program.ts';
import { connectLines, runServe, startServe } from '../../support/ssh.ts';

/** A home with a board in each of some folders. */
function homeWith(folders, squares = sheet(MILL_TOWN)) {
  const home = scratchFolder();
  for (const folder of folders) {
    mkdirSync(join(home, folder), { recursive: true });
    writeFileSync(join(home, folder, 'squares.csv'), squares);
  }
  return home;
}

test('a server offers the editions and its own boards by name, and no other folder', async () => {
  const server = await startServe(
    ['--board', 'mills', '--board', 'deep/docks'],
    homeWith(['mills', 'deep/docks', 'london', 'secret']),
  );
  const play = async (board) => (await connectLines(server, 'Amy', `monopoly --board ${board} --json`)).end();
  const secondSquare = async (board) => JSON.parse((await play(board)).stdout).view.squares[1].name;
  expect([await secondSquare('Docks'), await secondSquare('london')]).toEqual(['Weir Lane', 'Old Kent Road']);
  expect((await play('secret')).stderr).toBe(
    'The board must be standard, London, mills or docks here, not "secret".\n',
  );
});

test('nobody at a table is told where an offered board is', () => {
  const folder = join(homeWith(['mills'], sheet(MILL_TOWN.with(12, [1, 'Chance']))), 'mills');
  const amy = new TestLobby({ boards: [{ id: folder, name: 'mills' }] }).enter('Amy');
  amy.run('open', { gameId: 'monopoly-quick', bots: ['easy'], isPrivate: false, start: false });
  amy.run('set-options', { options: { board: 'mills' } });
  expect(amy.room).toMatchObject({ options: { board: 'mills' }, board: { title: 'mills', remarks: [] } });
  expect(JSON.stringify(amy.snapshot)).not.toContain(folder);
  expect(amy.send('set-options', { options: { board: folder } }).ok).toBe(false);
  expect(amy.run('start').game.view.table.squares).toHaveLength(12);
});

test.each([
  ['a faulty board', ['mills'], '1,GO', 'expected 12 to 60 squares'],
  ['two of one name', ['a/mills', 'b/Mills'], undefined, 'two folders for --board are called "Mills"'],
])('serve refuses %s', async (_what, folders, squares, cause) => {
  const run = runServe(
    ['--port', '0', ...folders.flatMap((folder) => ['--board', folder])],
    homeWith(folders, squares),
  );
  expect([await run.exited, run.output]).toEqual([2, expect.stringContaining(cause)]);
});
