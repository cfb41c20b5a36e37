import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MOVE_LIMIT } from '../../source/core/game/moves.ts';
import { LOST_MOVE } from '../../source/match/history.ts';
import { playExternalGame } from '../../source/simulator/external/external-game.ts';
import { ExternalProgram } from '../../source/simulator/external/external-program.ts';
import { Simulation } from '../../source/simulator/simulation.ts';
import { eventually } from '../support/eventually.ts';
import { expectRefusal, Piped, run } from '../support/piped.ts';
import { Program, scratchFolder } from '../support/program.ts';
import { skipOnWindows } from '../support/systems.ts';

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
const PYTHON_BOT = `python3 "${example('bot.py')}"`;
const argsFor = (call, commands) => [
  'simulate',
  ...call.split(' '),
  '--seed',
  'fair',
  ...commands.flatMap((command) => ['--external', command]),
];
const simulate = (call, commands, options) => run(argsFor(call, commands), options);
const linesIn = (home, name) => readFileSync(join(home, name), 'utf8').trim().split('\n');

async function report(call, commands, options) {
  const { status, stdout, stderr } = await simulate(`${call} --json`, commands, options);
  expect([status, stderr]).toEqual([0, '']);
  return { ...JSON.parse(stdout), seconds: 0 };
}

/** A command for a program that gives each line to a function, and writes what that returns. */
function scripted(answer) {
  const file = join(scratchFolder(), 'bot.mjs');
  writeFileSync(
    file,
    `import { createInterface } from 'node:readline';
    const answer = ${answer};
    for await (const line of createInterface({ input: process.stdin })) {
      const turn = JSON.parse(line);
      if (turn.toAct !== null) process.stdout.write(answer(turn) + '\\n');
    }`,
  );
  return `"${process.execPath}" "${file}"`;
}

/** Checks that the processes whose numbers are in the file `pids` end. One that is dead may not have been collected. */
function expectEnded(home) {
  const isRunning = (pid) => {
    try {
      process.kill(Number(pid), 0);
      return !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
    } catch {
      return false;
    }
  };
  return eventually(() => expect(linesIn(home, 'pids').filter(isRunning)).toEqual([]));
}

describe('external bots', () => {
  beforeEach(() => skipOnWindows('writes its bots for sh'));

  test.each([
    ['monopoly --bots external,easy', 1],
    ['monopoly --rules classic --rounds 15 --bots external,normal,external', 2],
    ['uno --rules classic --bots easy,external,hard', 1],
    ['uno --bots external', 1],
  ])('the Python example plays %s alike on any number of threads', async (call, seats) => {
    const play = (jobs) => report(`${call} --games 6 --jobs ${jobs}`, Array(seats).fill(PYTHON_BOT));
    const alone = await play(1);
    expect(alone).toMatchObject({ games: 6, unfinished: 0 });
    expect(alone.bots.map(({ level }) => level).join()).toBe(call.split(' ').at(-1));
    expect(await play(2)).toEqual(alone);
  });

  test('the JavaScript example takes a seat too', async () => {
    const command = `"${process.execPath}" "${example('bot.js')}"`;
    const { status, stdout, stderr } = await simulate('monopoly --bots external,easy --games 4 --jobs 1', [command]);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/4 games.*1 external +[\d.]+ /s);
  });

  test.each([
    ['monopoly', 'easy'],
    ['monopoly --rules classic --rounds 30', 'normal,normal'],
    ['uno --rules classic --house-rules jump-in', 'easy,easy,hard'],
    ['uno', ''],
  ])('in %s, a program reads the very lines that --json gives a person', async (game, rivals) => {
    const home = scratchFolder();
    const bots = ['external', rivals].filter(Boolean).join();
    await report(`${game} --bots ${bots} --games 1`, [`tee lines | ${PYTHON_BOT} | tee moves`], { home });
    const { stdout } = await run(
      [...game.split(' '), '--json', '--seed', 'fair-0', '--players', 'Player 1', '--bots', rivals || '0'],
      { input: readFileSync(join(home, 'moves')) },
    );
    expect(linesIn(home, 'lines')).toEqual(stdout.trim().split('\n'));
  });

  test('a program moves round the table, sees no secrets of others, and is credited with its own wins', async () => {
    const home = scratchFolder();
    const call = 'uno --rules classic --bots easy,external,external --games 6 --jobs 1';
    const { bots } = await report(call, [`tee lines | ${PYTHON_BOT}`, PYTHON_BOT], { home });
    const lines = linesIn(home, 'lines').map((line) => JSON.parse(line));
    const seats = [1, 0, 2, 1, 0, 2];
    let game = 0;
    let wins = 0;
    for (const { toAct, events, seed, winners } of lines) {
      expect(events.filter(({ only }) => only !== undefined && only !== seats[game])).toEqual([]);
      expect([toAct, seed]).toEqual(winners ? [null, `fair-${game}`] : [seats[game], undefined]);
      if (winners?.includes(seats[game++])) wins++;
    }
    expect([game, bots[1].wins]).toEqual([6, wins]);
  });

  test('a bot answers a standing offer before the program is asked again', async () => {
    const home = scratchFolder();
    const command = scripted(`({ view, choices, events }) => {
      const deed = view.squares.findIndex(({ owner }) => owner === 1);
      if (events.some(({ type }) => type === 'offered')) return 'resign';
      if (deed >= 0 && choices.includes('roll')) return 'offer 1 give $1 get ' + deed;
      return choices.find((move) => /^(roll|buy|end|pass)/.test(move));
    }`);
    await report('monopoly --rules classic --bots external,normal --games 1', [`tee lines | ${command}`], { home });
    const { events } = JSON.parse(linesIn(home, 'lines').at(-2));
    expect(events.slice(0, 2).map(({ type }) => type)).toEqual(['offered', 'rejected']);
  });

  test('it is started once for each thread, with no more threads than games, and its errors are passed on', async () => {
    const command = `echo started >&2; ${PYTHON_BOT}; echo ended >&2`;
    const { stderr } = await simulate('uno --bots external --games 3 --jobs 8', [command]);
    expect(stderr.trim().split('\n').sort().join()).toBe('ended,ended,ended,started,started,started');
  });

  test('an answer may end in CRLF, and a puzzle that is given up has no score', async () => {
    const figures = await report('uno --bots external --games 3 --jobs 1', [scripted(`() => 'resign\\r'`)]);
    expect(figures).toMatchObject({ games: 3, unfinished: 3, bots: [{ wins: 0 }] });
    expect(figures.draws).toBeUndefined();
  });

  test('classic Monopoly that goes round for ever is stopped after 1,000 rounds, and counts as unfinished', async () => {
    const never = scripted(`({ choices }) => ['roll', 'end', 'pass'].find((move) => choices.includes(move))`);
    const call = 'monopoly --rules classic --house-rules no-auctions --cash 9000 --bots external,external --games 1';
    expect(await report(call, [never, never])).toMatchObject({ unfinished: 1, roundsPerGame: { most: 1001 } });
  });

  test('a game that a program never ends is called off at the limit on moves', async () => {
    const simulation = new Simulation({
      gameId: 'uno-stack',
      options: {},
      board: null,
      bots: ['external'],
      seed: 'fair',
    });
    const match = simulation.startMatch(0);
    while (match.moveNumber < MOVE_LIMIT - 5) match.moves.push(LOST_MOVE);
    vi.spyOn(simulation, 'startMatch').mockReturnValue(match);
    const program = new ExternalProgram(scripted(`() => 'draw'`), 20_000);
    onTestFinished(() => program.close());
    expect(await playExternalGame(simulation, 0, [program], () => false)).toBeNull();
    expect(simulation.tally).toMatchObject({ games: 1, moves: 5, unfinished: 1, wins: [0] });
  });

  test.each([
    [
      'an illegal move',
      "printf 'roll\\n\\033[2Jfly\\n'; cat >/dev/null",
      /line 2 .* answered "\[2Jfly"\. Invalid move: /,
    ],
    ['a flood', 'yes fly', /line 1 .* answered "fly"/],
    ['a long line', 'head -c 10000000 /dev/zero; echo', /longer than 4096/],
    ['an exit', 'exit 3', /"exit 3" exited with status 3/],
    ['an exit that leaves a child', 'sleep 60 & exit 0', /exited with status 0/],
    ['a crash', 'kill -9 $$', /was ended by SIGKILL/],
    ['a missing command', 'no-such-bot 2>/dev/null', /was not found/],
  ])('%s stops the run with the line and one message', async (_name, command, cause) => {
    const { status, stdout, stderr } = await simulate('monopoly --bots external,easy --jobs 1', [command]);
    const [line, message, ...rest] = stderr.split('\n');
    expect([status, stdout, rest, JSON.parse(line).toAct]).toEqual([1, '', [''], 0]);
    expect(message).toMatch(/^stack-games-tui: \P{Cc}*seed fair-0, \P{Cc}+$/u);
    expect(message).toMatch(cause);
  });

  test.each([
    ['is silent', 'cat >/dev/null', 'short', 'wrote no whole line for 0.2 seconds'],
    ['writes an endless line', 'cat /dev/zero', 'short', 'wrote no whole line for 0.2 seconds'],
    ['does not read', 'sleep 60', 'long'.repeat(1e6), 'read nothing for 0.2 seconds'],
  ])('a program that %s runs out of time', async (_name, command, line, reason) => {
    const program = new ExternalProgram(command, 200);
    onTestFinished(() => program.close());
    expect(await program.ask(line)).toEqual({ ok: false, reason });
  });

  const LINGERING = 'sleep 60 & echo $! >>pids; echo $$ >>pids';

  test.each([
    ['the end', PYTHON_BOT, 0],
    ['a fault', 'echo fly', 1],
  ])('nothing that a program started is left after %s', async (_name, command, status) => {
    const home = scratchFolder();
    const ran = await simulate('uno --bots external --games 4 --jobs 2', [`${LINGERING}; ${command}; wait`], { home });
    expect(ran.status).toBe(status);
    await expectEnded(home);
  });

  test('Ctrl+C does not wait for an answer, and leaves nothing running', async () => {
    const program = new Program(argsFor('uno --bots external --jobs 1', [`${LINGERING}; echo waiting >&2; wait`]));
    onTestFinished(() => program.stop());
    await program.until(/waiting/);
    program.press('ctrlC');
    expect((await program.exited).exitCode).toBe(0);
    expect(program.text).toMatch(/Uno Stack: 0 games/);
    await expectEnded(program.home);
  });

  test.each(['SIGTERM', 'SIGHUP', 'SIGQUIT'])('%s leaves nothing running', async (signal) => {
    const program = new Piped(argsFor('uno --bots external --jobs 1', [`${LINGERING}; echo waiting >&2; wait`]));
    await program.until(/waiting/);
    program.child.kill(signal);
    expect([(await program.exited).stdout, program.child.signalCode]).toEqual(['', signal]);
    await expectEnded(program.home);
  });
});

test.each([
  ['simulate monopoly --bots external,easy', /found 0 commands for 1 external bot/],
  ['simulate monopoly --bots 2 --external bot', /found 1 command for 0 external bots/],
  ['simulate monopoly --bots 2 --jobs 0', /--jobs must be/],
  ['simulate monopoly --bots easy,robot', /easy, normal, hard, external or a rival from --help for each bot/],
  ['monopoly --players Amy --bots external', /plays only in simulate/],
  ['monopoly --players Amy --bots 1 --external bot', /--external does not go with monopoly/],
])('%s is refused', async (call, cause) => {
  expectRefusal(await run(call.split(' ')), cause);
});
