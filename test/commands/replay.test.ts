import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataIn, expectRefusal, run } from '../support/piped.ts';
import { scratchFolder } from '../support/program.ts';
import { rewrite, savedGame } from '../support/saves.ts';

function stored(moves) {
  const home = scratchFolder();
  const { match, id, journal } = savedGame('monopoly-quick', { folder: dataIn(home), moves });
  const log = match.moves.flatMap(({ events }) => events.map(({ text }) => `${text}\n`)).join('');
  return { home, match, id, journal, log };
}

test('replay prints the latest game, one named in any case, or a file', async () => {
  const { home, id, journal, log } = stored(5000);
  cpSync(journal, join(home, 'From Amy.jsonl'));
  for (const args of [[], [id.toUpperCase()], ['From Amy.jsonl']]) {
    expect(await run(['replay', ...args], { home })).toEqual({ status: 0, stdout: log, stderr: '' });
  }
});

test('replay --json prints a line for each move', async () => {
  const { home, match } = stored(5000);
  const lines = (await run(['replay', '--json'], { home })).stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    match.moves.map(({ seat, move }, number) => ({ number, seat, move })),
  );
});

test('a game that the rules no longer give says so, and shows its log', async () => {
  const { home, journal, log } = stored(5000);
  rewrite(journal, (text) => text.replace(/"dice":\[\d,\d\]/, '"dice":[7,7]'));
  const { status, stdout, stderr } = await run(['replay'], { home });
  expect([status, stdout]).toEqual([0, log]);
  expect(stderr).toMatch(/^stack-games-tui: this game cannot be replayed: from move 1 on.*\n$/);
});

test('an unfinished game and a file that is no journal are refused', async () => {
  const { home, id, journal } = stored(2);
  expectRefusal(await run(['replay', id], { home }), `"continue ${id}"`);
  rewrite(journal, () => 'Dear diary');
  expectRefusal(await run(['replay', journal], { home }), 'is damaged');
});
