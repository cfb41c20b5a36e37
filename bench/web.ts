import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { at, range, sum } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { gameById } from '../source/games/catalog.ts';
import { sendAndWait } from '../source/lobby/protocol/client.ts';
import type { Command } from '../source/lobby/protocol/commands.ts';
import type { GameSnapshot } from '../source/lobby/protocol/snapshot.ts';
import { loadPageFiles } from '../source/server/web/page-files.ts';
import { type PageMessage, ServerMessage } from '../source/server/web/protocol.ts';
import { SecureChannel } from '../source/server/web/secure-channel.ts';
import { RemoteClient } from '../source/wire/remote-client.ts';
import { median, memoryOf, ms, printHeader, printRow, processorTimeOf, quantile } from './figures.ts';
import { OURS } from './programs.ts';
import { LOOPBACK, type RunningServer, timeEachSecond, withServer } from './server.ts';

const SEATS = 4;
const SECONDS = { warmUp: 5, timed: 25 };

/** The loads, each on a new server: tables of four people, and further tables of thinking `hard` bots. */
const LOADS = [
  { tables: 50, botTables: 0 },
  { tables: 250, botTables: 0 },
  { tables: 500, botTables: 0 },
  { tables: 250, botTables: 20 },
];

/** A simulated browser: all that a page does, but for drawing. */
class Page {
  /** The bytes that have arrived from the server. */
  bytes = 0;
  readonly client = new RemoteClient({
    transmit: (command) => this.tell({ type: 'command', command }),
    onWaiting: () => undefined,
    onError: (error) => {
      throw error;
    },
  });
  readonly socket: WebSocket;
  private readonly channel = new SecureChannel();

  constructor(port: number, build: string) {
    const { channel } = this;
    this.socket = new WebSocket(`ws://${LOOPBACK}:${port}/play`, { origin: `http://${LOOPBACK}:${port}` });
    this.socket.on('open', () => this.socket.send(channel.publicKey)).on('error', () => undefined);
    this.socket.on('message', (data: Buffer) => {
      this.bytes += data.length;
      const message = channel.isOpen ? v.parse(ServerMessage, channel.decrypt(data)) : null;
      const secret = (): string => randomBytes(32).toString('hex');
      if (message === null && channel.accept(data))
        this.tell({ type: 'hello', build, secret: secret(), invitation: '', rejoinCode: '', password: '' });
      else if (message?.type === 'update') this.client.receive(message);
      else if (message?.type === 'ping') this.tell({ type: 'pong', isActive: true });
      else if (message?.type === 'goodbye') throw new Error(message.text);
    });
  }

  get game(): GameSnapshot | null {
    return this.client.snapshot().room?.game ?? null;
  }

  async run(command: Command): Promise<void> {
    const { reason } = await sendAndWait(this.client, command);
    if (reason !== undefined) throw new Error(`${command.type} was refused: ${reason}`);
  }

  /** Waits until the snapshot satisfies a condition. */
  until(isDone: () => boolean): Promise<void> {
    return new Promise((done) => {
      const check = (): void => {
        if (!this.client.isReady || !isDone()) return;
        unsubscribe();
        done();
      };
      const unsubscribe = this.client.subscribe(check);
      check();
    });
  }

  private tell(message: PageMessage): void {
    this.socket.send(this.channel.encrypt(JSON.stringify(message)));
  }
}

/** Measures how soon a move reaches every seat, on a server with many browsers whose games are all being saved. */
export async function benchWeb(): Promise<void> {
  printHeader([
    'Browsers',
    'Median',
    '99th percentile',
    'Processor time for a move',
    'Share of a core',
    'Bytes for a seat',
    'Memory',
  ]);
  for (const load of LOADS) await withServer(OURS, (server) => measure(server, load));
}

async function measure({ pid, webPort }: RunningServer, load: (typeof LOADS)[number]): Promise<void> {
  const { build } = loadPageFiles();
  const pages: Page[] = [];
  const connect = async (): Promise<Page> => {
    const page = new Page(webPort, build);
    pages.push(page);
    await page.until(() => true);
    return page;
  };
  const tables: Page[][] = [];
  for (const number of range(load.tables))
    tables.push(
      await openTable(
        await Promise.all(range(SEATS).map(connect)),
        number % 2 === 0 ? 'monopoly-classic' : 'uno-classic',
      ),
    );
  for (const _ of range(load.botTables)) await startBots(await connect());

  await timeEachSecond(tables, SECONDS.warmUp, timeMove);
  const bytesOf = (): number => sum(tables.flat(), ({ bytes }) => bytes);
  const before = { work: processorTimeOf(pid), bytes: bytesOf(), time: performance.now() };
  const times = await timeEachSecond(tables, SECONDS.timed, timeMove);
  const work = processorTimeOf(pid) - before.work;
  const bots = load.botTables === 0 ? '' : `, and ${load.botTables} tables of bots`;
  printRow([
    `${formatNumber(SEATS * load.tables)} at ${load.tables} tables${bots}`,
    ms(median(times)),
    ms(quantile(times, 0.99)),
    load.botTables === 0 ? ms(work / times.length) : '',
    `${((100 * work) / (performance.now() - before.time)).toFixed(0)}%`,
    ((bytesOf() - before.bytes) / times.length / SEATS).toFixed(0),
    `${memoryOf(pid).toFixed(0)} MB`,
  ]);
  for (const { socket } of pages) socket.terminate();
}

async function openTable(pages: Page[], gameId: string): Promise<Page[]> {
  const host = at(pages, 0);
  await host.run({ type: 'open', gameId, bots: [], isPrivate: false, start: false });
  const code = host.client.snapshot().room?.code ?? '';
  for (const page of pages.slice(1)) await page.run({ type: 'join-by-code', code, watch: false });
  // Uno is played to a high score, so that no game ends while it is being measured.
  await host.run({ type: 'set-options', options: { points: '100000' } });
  await host.run({ type: 'start' });
  await Promise.all(pages.map((page) => page.until(() => page.game !== null)));
  return pages;
}

/** Starts a long game of Quick Monopoly, whose `hard` bots think the longest, and has it played with no pauses. */
async function startBots(page: Page): Promise<void> {
  const players = range(SEATS).map((seat) => ({ name: `Seat ${seat}`, bot: seat === 0 ? null : ('hard' as const) }));
  await page.run({ type: 'set-preferences', preferences: { pace: 'instant' } });
  await page.run({
    type: 'start-private',
    request: { gameId: 'monopoly-quick', players, options: { rounds: '100000' } },
  });
  await page.run({ type: 'autoplay', isOn: true });
  // This page's own updates are not what is measured, and reading them would take the core that the other pages need.
  page.socket.pause();
}

/** Makes a table's next move, and returns the time that it took to reach every seat. */
async function timeMove(pages: readonly Page[]): Promise<number> {
  const mover = pages.find(({ game }) => game?.isMyTurn);
  if (!mover?.game) throw new Error('A game has ended');
  const { gameId, view, moveNumber } = mover.game;
  const { rules, codec } = gameById(gameId);
  const move = codec.formatAction(at(rules.choices(view), 0));
  const sent = performance.now();
  await Promise.all([
    mover.run({ type: 'move', move, moveNumber }),
    ...pages.map((page) => page.until(() => page.game?.moveNumber !== moveNumber)),
  ]);
  return performance.now() - sent;
}
