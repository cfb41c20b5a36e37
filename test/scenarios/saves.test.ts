import { readdirSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { Timeline } from '../../source/match/timeline.ts';
import { RoomFiles } from '../../source/storage/room-files.ts';
import { Saves } from '../../source/storage/saves/saves.ts';
import { FakeClock } from '../support/clock.ts';
import { unwrap } from '../support/games.ts';
import { dataIn, expectRefusal, Piped, run } from '../support/piped.ts';
import { PROGRAM, Program, scratchFolder } from '../support/program.ts';
import { rewrite, savedGame } from '../support/saves.ts';
import { skipOnWindows, skipWithoutUnixTerminal } from '../support/systems.ts';
import { BOARD, launch, pressAndRead } from './playing.ts';

const MONOPOLY = ['monopoly', '--players', 'Amy,John', '--seed', 'kept', '--json'];
const UNO = ['uno', '--seed', 'kept', '--json', '--save'];
const savesIn = (home) => new Saves(dataIn(home));
const textsOf = (lines) => lines.flatMap(({ events }) => events.map(({ text }) => text));

/** The latest unfinished game, which must be whole. */
function opened(home) {
  const saves = savesIn(home);
  const { id } = saves.latest();
  const { match, autosave } = unwrap(saves.resume(id));
  autosave.close();
  expect([autosave.id, match.notice]).toEqual([id, null]);
  expect(unwrap(Timeline.of(match)).last).toEqual(match.state);
  return match;
}

test('after kill -9 amid a stream of moves, the save opens whole and no shown move is lost', async () => {
  const home = scratchFolder();
  for (const [life, lines] of [1, 2, 3, 7, 19, 40, 73, 111].entries()) {
    const program = new Piped(life === 0 ? UNO : ['continue', '--json'], { home });
    program.child.stdin.write('draw\n'.repeat(lines + 60));
    for (let read = 0; read < lines; read++) await program.read();
    const { stdout, stderr } = await program.kill();
    const shown = JSON.parse(stdout.split('\n').at(-2)).view.drawn;
    expect([shown, shown + 1]).toContain(opened(home).moveNumber);
    expect([stderr, savesIn(home).ids('playing').length]).toEqual(['', 1]);
  }
});

test('a game against bots that is killed and continued ends as an unbroken one does', async () => {
  const args = [...MONOPOLY, '--bots', 'easy,hard'];
  const unbroken = new Piped(args);
  const whole = await unbroken.play(await unbroken.read());
  expect(readdirSync(unbroken.home)).toEqual([]);

  const first = new Piped([...args, '--save']);
  await first.play(await first.read(), 9);
  await first.kill();
  const second = new Piped(['continue', '--json'], { home: first.home });
  const rest = await second.play(await second.read());
  expect(rest.at(-1)).toEqual(whole.at(-1));
  expect(textsOf(rest)).toEqual(textsOf(whole));
});

test('a disk that fills up mid-write is reported on every line and at the end, and the last whole save goes on later', async () => {
  skipOnWindows('limits the size of files with ulimit');
  const home = scratchFolder();
  const command = ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, PROGRAM];
  const { status, stdout, stderr } = await run(UNO, { home, command, input: 'draw\n'.repeat(120) });
  const warnings = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).unsaved);
  const { moveNumber } = opened(home);
  expect([status, warnings.length, warnings.findIndex(Boolean), moveNumber > 0]).toEqual([
    1,
    121,
    moveNumber + 1,
    true,
  ]);
  expect(warnings.at(-1)).toBe(
    `Could not save: the file would be too large. The last ${120 - moveNumber} moves would be lost.`,
  );
  expect(stderr.split('\n')).toEqual([
    'stack-games-tui: Could not save: the file would be too large. The last move would be lost.',
    `stack-games-tui: Could not save the last ${120 - moveNumber} moves: the file would be too large.`,
    '',
  ]);
  await run(['continue', '--json'], { home, input: 'draw\n' });
  expect(opened(home).moveNumber).toBe(moveNumber + 1);
});

test('on the full screen, a disk that is full is shown through play, and leaving says what was lost', async () => {
  skipOnWindows('limits the size of files with ulimit');
  const command = ['sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, PROGRAM];
  const program = await launch(BOARD, { command });
  program.press('enter');
  await program.until('Could not save: the file would be too large. This game would be lost.');
  expect(await pressAndRead(program, 'enter', 'tab', 'escape', 'left')).toContain('Could not save');
  program.press('ctrlC');
  expect((await program.exited).exitCode).toBe(1);
  expect(program.text).toContain('Could not save this game: the file would be too large.');
});

test('a game continued while it is open elsewhere becomes a copy, and both are kept', async () => {
  const first = new Piped(UNO);
  const { home } = first;
  await first.read();
  await first.send('draw');
  const [id] = savesIn(home).ids('playing');
  const { stderr } = await run(['continue', id, '--json'], { home, input: 'draw\n'.repeat(5) });
  expect(stderr).toMatch(`Game ${id} is open elsewhere`);
  await first.end('draw\n');
  const saves = savesIn(home);
  const moves = Object.fromEntries(
    saves.ids('playing').map((one) => [one, unwrap(saves.resume(one)).match.moveNumber]),
  );
  expect([moves[id], Object.values(moves).sort()]).toEqual([2, [2, 6]]);
});

test('continue names a damaged save and opens the next', async () => {
  const home = scratchFolder();
  const { id, snapshot, journal, autosave } = savedGame('monopoly-quick', { folder: dataIn(home) });
  autosave.close();
  for (const path of [snapshot, journal]) rewrite(path, () => '{');
  expectRefusal(await run(['continue'], { home }), `the save ${id} is damaged`);
  await run(['uno', '--seed', 'kept'], { home, input: '0\n0\n' });
  rewrite(snapshot, () => '{"version":9}');
  utimesSync(snapshot, 4e9, 4e9);
  const { status, stdout, stderr } = await run(['continue'], { home });
  expect([status, stderr]).toEqual([0, `stack-games-tui: the save ${id} is from a newer version of the program\n`]);
  expect(stdout).toContain('Drawn so far: 2.');
});

test('continue passes over a game in which nobody has moved, but a program can come back to its deal', async () => {
  const home = scratchFolder();
  const dealt = await run(UNO, { home });
  expectRefusal(await run(['continue'], { home }), 'there is no unfinished game');
  const { stdout } = await run(['continue', '--json'], { home });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(dealt.stdout));
});

test('a game that is left on the screen before any move is not offered again', async () => {
  skipWithoutUnixTerminal();
  const program = new Program(['uno']);
  onTestFinished(() => program.stop());
  await program.until(/drawn 0/i);
  program.press('q');
  await program.choose('Leave to the main menu');
  await program.until('Play against bots');
  expect([program.shows('Continue'), savesIn(program.home).ids('playing')]).toEqual([false, []]);
});

test('a game saved in lines goes on full-screen', async () => {
  const home = scratchFolder();
  await run(UNO, { home, input: 'draw\n'.repeat(3) });
  skipWithoutUnixTerminal();
  const program = new Program(['continue'], { home });
  onTestFinished(() => program.stop());
  await program.until(/drawn 3/i);
  program.press('0');
  await program.until(/drawn 4/i);
  await program.stop();
  expect(opened(home).moveNumber).toBe(4);
});

test('`continue` in plain or JSON lines does not take a hosted game from its table', async () => {
  const home = scratchFolder();
  const local = openLocalLobby(dataIn(home), {
    clock: new FakeClock({ time: Date.now() }),
    saving: 'from-deal',
    preferences: {},
  });
  local.client.send({ type: 'open', gameId: 'uno-classic', bots: ['easy'], isPrivate: true, start: true });
  local.close();
  const [id] = savesIn(home).ids('playing');
  expectRefusal(await run(['continue', '--json'], { home }), 'that game was hosted for friends');
  expect((await run(['continue', '--plain'], { home })).stdout).toContain('Who may reach your table?');
  expect(new RoomFiles(dataIn(home)).readAll().map(([, room]) => room.value.save)).toEqual([id]);
});
