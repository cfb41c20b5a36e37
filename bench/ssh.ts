import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2, { type Client, type ClientChannel } from 'ssh2';
import { at, range } from '../source/core/lists.ts';
import { environment, scratchFolder } from '../test/support/program.ts';
import { Screen } from '../test/support/screen.ts';
import { median, memoryOf, ms, printTable, quantile } from './figures.ts';
import { buildStock, OURS, untilQuiet } from './programs.ts';

/** A game that simulated players play over ssh, to put the server under load. */
interface LoadGame {
  readonly title: string;
  /** The host's steps to start a game. Each is a single key, which is pressed until the screen shows the given text. */
  readonly start: readonly [key: string, wanted: string | RegExp][];
  /** Text that every player's screen shows once the game has started. */
  readonly ready: string;
  nextKey(screen: Screen, isMine: boolean, mayMove: boolean): KeyPress;
}

/** The key that a simulated player presses next, with a check for whether the screen shows the key's effect yet. */
interface KeyPress {
  readonly key: string;
  readonly isMove: boolean;
  readonly hasShown: () => boolean;
}

/** A simulated player in the ssh load test. */
interface Player {
  readonly screen: SshScreen;
  /** The seconds of the load test in which a move has been made in the player's room. The room's players share the set. */
  readonly moves: Set<number>;
  /** The offset in milliseconds, within each second, at which a simulated player presses a key. */
  readonly delay: number;
}

/** An emulated terminal on an ssh channel, which records when output last arrived. */
class SshScreen extends Screen {
  lastOutput = 0;

  constructor(
    readonly client: Client,
    channel: ClientChannel,
  ) {
    super((keys) => channel.write(keys));
    channel.setEncoding('utf8').on('data', (data: string) => {
      this.lastOutput = performance.now();
      this.receive(data);
      this.raw = '';
    });
  }
}

const ROOM_SIZE = 4;
const SECONDS = 25;

/** The first seconds of a load test are left out of the latencies, because the server's JIT compiler is warming up. */
const WARM_UP_SECONDS = 5;

/** How long a terminal's output must pause, while a room is being set up, for the frame to count as complete. */
const QUIET_MS = 100;

const GAMES: readonly LoadGame[] = [
  {
    title: 'Quick Monopoly',
    start: [
      ['down', '❯ Rounds'],
      ['enter', 'Enter done'],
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

/** Measures the ssh server under load from simulated players, and compares it with a build that uses unmodified Ink. */
export async function benchSsh(): Promise<void> {
  const stock = await buildStock();
  for (const game of GAMES) await benchGame(game, stock);
}

async function benchGame(game: LoadGame, stock: string[]): Promise<void> {
  const rows = [];
  for (const connections of [10, 50, 100]) {
    const ours = await load(OURS, game, connections);
    const theirs = await load(stock, game, connections);
    const [tail, stockTail] = [quantile(ours.times, 0.99), quantile(theirs.times, 0.99)];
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

async function load(command: readonly string[], game: LoadGame, connections: number) {
  const server = spawn(at(command, 0), [...command.slice(1), 'serve', '--port', '0'], {
    env: environment(scratchFolder()),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { pid } = server;
  if (pid === undefined) throw new Error('The server did not start');
  const players: Player[] = [];
  try {
    const port = Number(/-p (\d+)/.exec(String(await once(server.stdout, 'data')))?.[1]);
    server.stdout.resume();
    await sleep(1000);
    const idle = memoryOf(pid);
    const rooms = Math.ceil(connections / ROOM_SIZE);
    for (const room of range(rooms)) {
      const seated = await openRoom(port, game, Math.min(ROOM_SIZE, connections - players.length));
      const moves = new Set<number>();
      // Key presses are staggered by seat and by room, so that the load is spread evenly over each second.
      for (const [seat, screen] of seated.entries())
        players.push({ screen, moves, delay: ((seat + room / rooms) * 1000) / ROOM_SIZE });
    }
    const results = (await Promise.all(players.map((player) => play(player, game)))).flat();
    return {
      idle,
      busy: memoryOf(pid),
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

async function connect(port: number, commandLine: string): Promise<SshScreen> {
  const client = new ssh2.Client().on('error', () => undefined);
  client.connect({ host: '127.0.0.1', port, username: 'bench', password: 'any' });
  await once(client, 'ready');
  client.setNoDelay(true);
  const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
  const channel = await new Promise<ClientChannel>((done) =>
    client.exec(`${commandLine} no-animation`.trim(), { pty }, (_error, opened) => done(opened)),
  );
  return new SshScreen(client, channel);
}

/** Presses a key until the screen shows the wanted text, as unmodified Ink drops keys that come just after a frame. */
async function reach(screen: SshScreen, key: string, wanted: string | RegExp): Promise<void> {
  for (let presses = 0; !screen.shows(wanted); presses++) {
    if (presses > 100) throw new Error(`Never reached ${wanted}:\n${screen.text}`);
    const before = screen.text;
    screen.press(key);
    for (let waits = 0; waits < 200 && screen.text === before; waits++) await sleep(10);
    // A frame can arrive in pieces. Pressing the key again before the frame is complete would move the cursor too far.
    await untilQuiet(screen, QUIET_MS);
  }
}

async function openRoom(port: number, game: LoadGame, size: number): Promise<SshScreen[]> {
  const host = await connect(port, '');
  await host.until('? help');
  // A long list of rooms may come before "Open a table" in the menu, so the cursor goes up and wraps around to it.
  await reach(host, 'up', '❯ Open a table');
  await reach(host, 'enter', 'Table code');
  const code = /Table code (\w+)/.exec(host.text)?.[1];
  const screens = [host];
  while (screens.length < size) {
    const guest = await connect(port, `join ${code}`);
    screens.push(guest);
    await guest.until('Table code');
  }
  await host.until(`Seat ${size}`);
  for (const [key, wanted] of game.start) await reach(host, key, wanted);
  await Promise.all(screens.map((screen) => screen.until(game.ready)));
  return screens;
}

/** Presses and times one key a second: a move on the player's turn (one per room per second), or else an arrow key. */
async function play({ screen, moves, delay }: Player, { nextKey }: LoadGame) {
  const results = [];
  const began = performance.now() + delay;
  for (let second = 0; second < SECONDS && performance.now() < began + SECONDS * 1000; second++) {
    await sleep(Math.max(0, began + second * 1000 - performance.now()));
    const isMine = screen.lines.at(-1)?.includes('Your turn') === true;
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

function monopolyKey(screen: Screen, isMine: boolean, mayMove: boolean): KeyPress {
  const logOf = () => screen.lines.slice(17, 22).join();
  const deedOf = () => screen.lines.slice(5, 11).join();
  const cursorOf = () => /❯ \(?(\w+)/.exec(screen.lines.slice(11, 13).join())?.[1];
  const isFirst = (choice: string | undefined) => ['Waiting', 'Roll', 'Buy', undefined].includes(choice);
  const [log, deed, cursor] = [logOf(), deedOf(), cursorOf()];
  // A player who must wait for the next second to move browses the deeds, which leaves the menu's selection unchanged.
  const key = !isFirst(cursor) ? 'up' : !isMine ? 'down' : mayMove ? 'enter' : 'right';
  // Another player's move never takes the cursor off the first menu item, so it cannot be mistaken for the Down key.
  const effects = {
    enter: () => logOf() !== log,
    down: () => !isFirst(cursorOf()),
    up: () => cursorOf() !== cursor || logOf() !== log,
    right: () => deedOf() !== deed,
  };
  return { key, isMove: key === 'enter', hasShown: effects[key] };
}

/** Picks an Uno key: a playable card's number, a draw, or an arrow. Other players' moves never shift the cursor. */
function unoKey(screen: Screen, _isMine: boolean, mayMove: boolean): KeyPress {
  const promptOf = () => screen.lines.slice(-4, -2).join();
  const cursorOf = () => screen.text.replace(/[^❯\n]/g, ' ').indexOf('❯');
  const [prompt, cursor] = [promptOf(), cursorOf()];
  if (!mayMove || prompt.includes('so you pass'))
    return { key: 'right', isMove: false, hasShown: () => cursorOf() !== cursor };
  const number = / ([1-9])(?: |$)/.exec(screen.lines.at(-5) ?? '')?.[1];
  const key = prompt.includes('Name the colour') ? 'enter' : (number ?? (prompt.includes('Keep it') ? 'n' : '0'));
  return { key, isMove: true, hasShown: () => promptOf() !== prompt };
}
