import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2 from 'ssh2';
import { range } from '../source/core/lists.ts';
import { environment, scratchFolder } from '../test/support/program.ts';
import { Screen } from '../test/support/screen.ts';
import { median, memoryOf, ms, printTable, quantile } from './figures.ts';
import { buildStock, OURS, untilQuiet } from './programs.ts';

const AT_A_TABLE = 4;
const SECONDS = 25;

/** All tables start at once on a server that has never drawn a move, so the first seconds time the compiler. */
const WARM_UP_SECONDS = 5;

/** How long output must have stopped, while a table is set up, for a frame to count as whole. */
const QUIET_MS = 100;

/** The games that are played: the host's keys up to the first screen of one, and how a player picks the next key. */
const GAMES = [
  {
    title: 'Quick Monopoly',
    start: [
      ['down', '❯ Rounds'],
      ['enter', 'Enter done'],
      // A step is one key, because it is pressed again after any frame that lacks what it is for.
      ['1', /Rounds +1 /],
      ['0', /Rounds +10 /],
      ['0', /Rounds +100 /],
      ['enter', '? help'],
      ['up', '❯ Start the game'],
      ['enter', 'Round 1 of'],
    ],
    ready: 'Round 1 of 100',
    nextKey: monopolyKey,
  },
  {
    title: 'Classic Uno',
    start: [
      ['down', '❯ Game'],
      ['left', /Game +◄ Classic Uno/],
      ['up', '❯ Start the game'],
      ['enter', 'clockwise'],
    ],
    ready: 'clockwise',
    nextKey: unoKey,
  },
];

/** Measures the server under load, against the same server through stock Ink. This process is the clients. */
export async function benchSsh(): Promise<void> {
  const stock = await buildStock();
  for (const game of GAMES) await benchGame(game, stock);
}

async function benchGame(game, stock: string[]): Promise<void> {
  const rows = [];
  for (const connections of [10, 50, 100]) {
    const ours = await load(OURS, game, connections);
    const theirs = await load(stock, game, connections);
    const [tail, stockTail] = [ours, theirs].map(({ times }) => quantile(times, 0.99));
    rows.push([
      String(connections),
      ms(median(ours.times)),
      ms(tail),
      ms(stockTail),
      (tail / stockTail).toFixed(2),
      `${ours.unanswered} of ${ours.keys}`,
      `${theirs.unanswered} of ${theirs.keys}`,
      `${ours.busy.toFixed(0)} MB, ${(ours.busy / ours.idle).toFixed(2)}× idle`,
    ]);
  }
  printTable(
    [
      `${game.title}, connections`,
      'Median',
      '99th percentile',
      'Through stock Ink',
      'Ratio',
      'Keys lost',
      'Lost by stock Ink',
      'Memory',
    ],
    rows,
  );
}

async function load([program, ...args], game, connections: number) {
  const server = spawn(program, [...args, 'serve', '--port', '0'], {
    env: environment(scratchFolder()),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const players = [];
  try {
    const port = Number(/-p (\d+)/.exec(String((await once(server.stdout, 'data'))[0]))[1]);
    server.stdout.resume();
    await sleep(1000);
    const idle = memoryOf(server.pid);
    const tables = Math.ceil(connections / AT_A_TABLE);
    for (const table of range(tables)) {
      const seated = await openTable(port, game, Math.min(AT_A_TABLE, connections - players.length));
      const moves = new Set();
      // The keys of a table are spread over the second, and so are the tables.
      for (const [seat, screen] of seated.entries())
        players.push({ screen, moves, delay: ((seat + table / tables) * 1000) / AT_A_TABLE });
    }
    const results = (await Promise.all(players.map((player) => play(player, game)))).flat();
    return {
      idle,
      busy: memoryOf(server.pid),
      times: results
        .filter(({ second, isAnswered }) => isAnswered && second >= WARM_UP_SECONDS)
        .map(({ time }) => time),
      keys: results.length,
      unanswered: results.filter(({ isAnswered }) => !isAnswered).length,
    };
  } finally {
    for (const { screen } of players) screen.client.destroy();
    server.kill('SIGKILL');
  }
}

async function connect(port: number, command: string) {
  const client = new ssh2.Client().on('error', () => undefined);
  client.connect({ host: '127.0.0.1', port, username: 'bench', password: 'any' });
  await once(client, 'ready');
  client.setNoDelay(true);
  const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
  const channel = await new Promise((done) =>
    client.exec(`${command} no-animation`.trim(), { pty }, (_error, opened) => done(opened)),
  );
  const screen = Object.assign(new Screen((keys) => channel.write(keys)), { client });
  channel.setEncoding('utf8').on('data', (data) => {
    screen.lastOutput = performance.now();
    screen.receive(data);
    screen.raw = '';
  });
  return screen;
}

/** Presses a key until the screen shows something. Stock Ink drops a key that comes too soon after a frame. */
async function reach(screen, key: string, wanted: string | RegExp): Promise<void> {
  for (let presses = 0; !screen.shows(wanted); presses++) {
    if (presses > 100) throw new Error(`Never reached ${wanted}:\n${screen.text}`);
    const before = screen.text;
    screen.press(key);
    for (let waits = 0; waits < 200 && screen.text === before; waits++) await sleep(10);
    // A frame can arrive in pieces, and a key pressed again on the first of them would overshoot.
    await untilQuiet(screen, QUIET_MS);
  }
}

async function openTable(port: number, game, size: number) {
  const host = await connect(port, '');
  await host.until('? help');
  // The list of tables is above "Open a table" and may be long, so the way there is upwards, round from the end.
  await reach(host, 'up', '❯ Open a table');
  await reach(host, 'enter', 'Table code');
  const code = /Table code (\w+)/.exec(host.text)[1];
  const screens = [host];
  while (screens.length < size) {
    screens.push(await connect(port, `join ${code}`));
    await screens.at(-1).until('Table code');
  }
  await host.until(`Seat ${size}`);
  for (const [key, wanted] of game.start) await reach(host, key, wanted);
  await Promise.all(screens.map((screen) => screen.until(game.ready)));
  return screens;
}

/** Presses a key each second: the table's one move of that second if it is this player's, and otherwise an arrow. */
async function play({ screen, moves, delay }, { nextKey }) {
  const results = [];
  const began = performance.now() + delay;
  for (let second = 0; second < SECONDS && performance.now() < began + SECONDS * 1000; second++) {
    await sleep(Math.max(0, began + second * 1000 - performance.now()));
    const isMine = screen.lines.at(-1).includes('Your turn');
    const { key, isMove, hasShown } = nextKey(screen, isMine, isMine && !moves.has(second));
    if (isMove) moves.add(second);
    const pressed = performance.now();
    screen.press(key);
    const isAnswered = await screen.until(hasShown).then(
      () => true,
      () => false,
    );
    results.push({ second, time: screen.lastOutput - pressed, isAnswered });
  }
  return results;
}

function monopolyKey(screen, isMine: boolean, mayMove: boolean) {
  const logOf = () => screen.lines.slice(17, 22).join();
  const deedOf = () => screen.lines.slice(5, 11).join();
  const cursorOf = () => /❯ \(?(\w+)/.exec(screen.lines.slice(11, 13).join())?.[1];
  const isFirst = (choice) => ['Waiting', 'Roll', 'Buy', undefined].includes(choice);
  const [log, deed, cursor] = [logOf(), deedOf(), cursorOf()];
  // A player who is to move, but must wait for the next second, looks at a deed and so leaves the selection alone.
  const key = !isFirst(cursor) ? 'up' : !isMine ? 'down' : mayMove ? 'enter' : 'right';
  // Someone else's move never takes the selection off the first choice, so it cannot pass for a move down.
  const effects = {
    enter: () => logOf() !== log,
    down: () => !isFirst(cursorOf()),
    up: () => cursorOf() !== cursor || logOf() !== log,
    right: () => deedOf() !== deed,
  };
  return { key, isMove: key === 'enter', hasShown: effects[key] };
}

/** A move is the number of a card that stands up, or a draw. The cursor stays on its card when others move. */
function unoKey(screen, _isMine: boolean, mayMove: boolean) {
  const promptOf = () => screen.lines.slice(-4, -2).join();
  const cursorOf = () => screen.text.replace(/[^❯\n]/g, ' ').indexOf('❯');
  const [prompt, cursor] = [promptOf(), cursorOf()];
  if (!mayMove || prompt.includes('so you pass'))
    return { key: 'right', isMove: false, hasShown: () => cursorOf() !== cursor };
  const number = / ([1-9])(?: |$)/.exec(screen.lines.at(-5))?.[1];
  const key = prompt.includes('Name the colour') ? 'enter' : (number ?? (prompt.includes('Keep it') ? 'n' : '0'));
  return { key, isMove: true, hasShown: () => promptOf() !== prompt };
}
