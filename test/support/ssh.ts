import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import ssh2 from 'ssh2';
import { onTestFinished, vi } from 'vitest';
import { remoteFrontEnds } from '../../source/cli/front-ends/remote-front-end.ts';
import { initialOptions } from '../../source/core/options.ts';
import { gameById } from '../../source/games/catalog.ts';
import { LIMITS } from '../../source/lobby/limits.ts';
import { startServer as start } from '../../source/server/start-server.ts';
import { FakeClock } from './clock.ts';
import { unwrap } from './games.ts';
import { logIn as logInTo } from './lobby.ts';
import { LineProgram } from './piped.ts';
import { environment, SHORT_RUN, scratchFolder } from './program.ts';
import { PATIENCE_MS, Screen } from './screen.ts';

/** The only address that tests listen on or connect to. */
export const LOOPBACK = '127.0.0.1';

/** A new key pair. */
export function newKeyPair(type = 'ed25519', options = {}) {
  return ssh2.utils.generateKeyPairSync(type, options);
}

/** The servers in one process share their threads, since starting a thread for each test would be slow. */
const FRONT_ENDS = remoteFrontEnds();

/** How a server in a test is to run. */
export function serverOptions({
  frontEnds = FRONT_ENDS,
  limits,
  access,
  web,
  folder = scratchFolder(),
  port = 0,
  log = () => undefined,
} = {}) {
  return {
    host: LOOPBACK,
    port,
    web,
    folder,
    log,
    addressesFor: (given) => [{ host: LOOPBACK, port: given }],
    clock: new FakeClock({ time: Date.now(), runsImmediates: true }),
    limits: { ...LIMITS, ...limits },
    access: { keys: null, password: null, ...access },
    frontEnds,
  };
}

/** A server in this process, with its `folder`, its fake `clock` and the lines of its `log`. It stops with the test. */
export async function startServer(settings = {}) {
  const log = [];
  const options = serverOptions({ ...settings, log: (line) => log.push(line) });
  const server = unwrap(await start(options));
  onTestFinished(() => server.stop());
  return Object.assign(server, { log, folder: options.folder, clock: options.clock });
}

/** Runs the built `serve` command. It is killed with the test, if it is still running. */
export function runServe(args = [], home = scratchFolder()) {
  const [node, ...start] = SHORT_RUN;
  const child = spawn(node, [...start, 'serve', ...args], { env: environment(home), cwd: home });
  const run = { child, home, output: '', exited: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await run.exited;
  });
  return run;
}

/** The built `serve` command, once it is listening on a free port. */
export async function startServe(args = [], home = undefined) {
  const run = runServe(['--port', '0', ...args], home);
  const [, port, fingerprint] = await vi.waitUntil(
    () => /ssh -p (\d+) .*\nHost key: +(\S+)\n/.exec(run.output),
    PATIENCE_MS,
  );
  return Object.assign(run, { port: Number(port), fingerprint });
}

/** Calls back with the server's end of each TCP connection that this process accepts, until the test ends. */
export function onAccepted(callback) {
  const listener = ({ socket }) => callback(socket);
  subscribe('net.server.socket', listener);
  onTestFinished(() => void unsubscribe('net.server.socket', listener));
}

/** A bare connection to a server. It is closed with the test. */
export function dial(server) {
  const socket = createConnection({ host: LOOPBACK, port: server.port, noDelay: true }).on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  return socket;
}

/** An ssh client that has logged in, with its `socket`. It is rejected if it is not let in. */
export function logIn(server, username, { key, ...config } = {}) {
  const socket = dial(server);
  const client = Object.assign(new ssh2.Client(), { socket });
  return new Promise((resolve, reject) => {
    client.on('ready', () => resolve(client)).on('error', reject);
    client.on('close', () => reject(new Error('The server hung up')));
    client.connect({ sock: socket, username, privateKey: key?.private, tryKeyboard: true, ...config });
  });
}

/** Calls a method of an ssh client that takes a callback. */
export function ask(client, method, ...args) {
  return new Promise((resolve, reject) => {
    client[method](...args, (error, value) => (error ? reject(error) : resolve(value)));
  });
}

/** A person's terminal at the end of an ssh channel. */
export class Player extends Screen {
  constructor(client, channel, size) {
    super((keys) => channel.write(keys), size);
    this.client = client;
    this.channel = channel;
    channel.setEncoding('utf8').on('data', (data) => this.receive(data));
    /** Gives the exit status, once the channel has closed and all its output has been drawn. */
    this.exited = new Promise((resolve) => {
      channel.on('close', (status) => this.terminal.write('', () => resolve(status)));
    });
  }

  get tableCode() {
    return /Table code (\w+)/.exec(this.text)[1];
  }

  get rejoinCode() {
    return /rejoin code (\w+)/.exec(this.text)[1];
  }

  /** Whether the terminal is back on its usual screen, with no mode of the game left on. */
  get isRestored() {
    const { buffer, modes } = this.terminal;
    return buffer.active.type === 'normal' && modes.mouseTrackingMode === 'none' && !modes.bracketedPasteMode;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.channel.setWindow(rows, columns, 0, 0);
  }

  /** Sends a message to the table. */
  say(words) {
    this.press('m', words, 'enter');
  }

  /** Gives up the seat in a game, through its menu. */
  async leaveForGood(warning = 'for good?') {
    this.press('q');
    await this.pick('Leave for good');
    await this.until(warning);
    await this.pick('Yes, leave');
    await this.until('Lobby.');
  }

  /** Cuts the connection without a word. */
  drop() {
    this.client.socket.destroy();
  }
}

/** Waits until each player's screen holds a text or a pattern. */
export function untilAll(players, wanted) {
  return Promise.all(players.map((player) => player.until(wanted)));
}

/** Connects with a terminal, as `ssh -t USER@host [COMMAND]` does. */
export async function connect(server, user, settings = {}) {
  const { command, columns = 80, rows = 24, term = 'xterm-256color', env, ...login } = settings;
  const client = await logIn(server, user, login);
  const pty = { cols: columns, rows, term };
  const opening =
    command === undefined ? ask(client, 'shell', pty, { env }) : ask(client, 'exec', command, { pty, env });
  return new Player(client, await opening, { columns, rows });
}

/** Connects without a terminal, as `ssh USER@host [COMMAND]` does from a script. */
export async function connectLines(server, user, command, login) {
  const client = await logIn(server, user, login);
  const channel = await (command === undefined ? ask(client, 'shell', false) : ask(client, 'exec', command));
  const status = Promise.all([once(channel, 'close'), once(channel.stderr, 'end')]).then(([[code]]) => code);
  const program = new LineProgram({ stdin: channel, stdout: channel, stderr: channel.stderr }, status);
  /** Waits until the server has had all that was sent, by asking it for something that it refuses. */
  const settle = () => ask(client, 'sftp').catch(() => undefined);
  return Object.assign(program, { channel, settle });
}

/** A table on a server in this process, whose host Amy needs no connection. Its deal is fixed, and she moves first. */
export function tableOn({ lobby }, { gameId = 'monopoly-quick', ...settings } = {}) {
  const amy = logInTo(lobby, 'Amy').run('set-preferences', { preferences: { pace: 'instant' } });
  amy.run('open', { gameId, bots: [], isPrivate: true, start: false });
  const room = lobby.roomOf(amy.member);
  room.setup.configure({ seed: 'ssh', isShuffled: false, ...settings });
  room.update();
  return { amy, room };
}

/** Connects, and waits for the lobby. */
export async function enterLobby(server, user, settings) {
  const player = await connect(server, user, settings);
  await player.until('Lobby. Welcome');
  return player;
}

/** Connects, and opens a table. */
export async function openTable(server, user, settings) {
  const host = await enterLobby(server, user, settings);
  await host.pick('Open a table');
  await host.until('Your rejoin code');
  return host;
}

/** Amy's table with Bob at it, before the game. `amy` and `bob` are their options for connecting. */
export async function tableForTwo(server, settings = {}) {
  const amy = await openTable(server, 'Amy', settings.amy);
  const code = amy.tableCode;
  const bob = await connect(server, 'Bob', { ...settings.bob, command: `join ${code}` });
  await untilAll([amy, bob], 'Bob sat down.');
  return { amy, bob, code, rejoinCodes: { amy: amy.rejoinCode, bob: bob.rejoinCode } };
}

/**
 * Starts a room's game with a fixed deal, no animation and bots that do not pause, and gives its session.
 * It is set from inside, since no screen lets a host choose the seed.
 */
export function startGame(room, gameId, options, settings) {
  const game = gameById(gameId);
  for (const member of room.seating.members)
    member.changeSettings((old) => ({ ...old, pace: 'instant', animation: false }));
  room.setup.configure({
    seed: 'ssh',
    isShuffled: false,
    game,
    options: { ...initialOptions(game), ...options },
    ...settings,
  });
  unwrap(room.start(room.seating.host));
  return room.session;
}

/** Amy and Bob in such a game, on a server in this process. */
export async function gameForTwo(server, { game = 'monopoly-quick', seed = 'ssh', options, settings, ...logins } = {}) {
  const table = await tableForTwo(server, logins);
  const room = server.lobby.rooms.find(({ code }) => code === table.code.toLowerCase());
  const { match } = startGame(room, game, options, { seed, ...settings });
  await untilAll([table.amy, table.bob], 'has begun.');
  return { ...table, room, match };
}

/** Presses keys, and waits until the game has moved on and the screen has changed. */
export async function move(player, match, ...keys) {
  const { moveNumber } = match;
  const before = player.text;
  player.press(...keys);
  await player.until(() => match.moveNumber > moveNumber && player.text !== before);
}

/** Has each player press Enter on their turn, until a game of Quick Monopoly is over. */
export async function playToTheEnd(players, match) {
  while (match.status.toAct !== null) {
    const player = players[match.status.toAct];
    await player.until('Your turn');
    await move(player, match, 'enter');
  }
}
