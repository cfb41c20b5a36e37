import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2, { type Client, type ClientChannel } from 'ssh2';
import { range } from '../source/core/lists.ts';
import { Screen } from '../test/support/screen.ts';
import { median, memoryOf, ms, printHeader, printRow, processorTimeOf, quantile } from './figures.ts';
import { OURS } from './programs.ts';
import { LOOPBACK, type RunningServer, timeEachSecond, withServer } from './server.ts';

/** The numbers of players at which a server is measured, until its 99th percentile passes `TOO_SLOW_MS`. */
const CROWDS = range(20).map((step) => 20 * (step + 1));
const TOO_SLOW_MS = 250;

/** How long each crowd plays. Its first seconds are left out, while the newcomers' keys fall into step. */
const SECONDS = { warmUp: 5, timed: 15 };

/** How long a key's effect is waited for. An arrow shows none if it lands on the square already on show. */
const UNSEEN_MS = 3000;

/** How many players connect at a time. */
const ARRIVALS = 10;

/** The rows of an 80×24 table of Quick Monopoly in which each kind of key shows its effect. */
const ROWS = { deed: [5, 6], buttons: [11, 12], feed: [17, 18, 19, 20, 21] };

/** A simulated player: an emulated terminal on an ssh channel. */
class Player extends Screen {
  lastOutput = 0;
  private wantsToMove = true;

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

  /** Presses the next key of a cycle: a move, up to the board, and back. Returns the time until its effect showed. */
  async timeKey(): Promise<number> {
    const buttons = this.read(ROWS.buttons);
    const isMove = this.wantsToMove && /❯ (Roll|Buy)/.test(buttons);
    this.wantsToMove = !isMove;
    const rows = isMove ? [...ROWS.buttons, ...ROWS.feed] : ROWS.deed;
    const before = this.read(rows);
    const pressed = performance.now();
    this.press(isMove ? 'enter' : buttons.includes('❯') ? 'up' : 'down');
    const shown = this.until(() => this.read(rows) !== before);
    // A key whose effect never shows is timed to the last frame that came, or else counts as the whole wait.
    await Promise.race([shown.catch(() => undefined), sleep(UNSEEN_MS, undefined, { ref: false })]);
    return this.lastOutput > pressed ? this.lastOutput - pressed : UNSEEN_MS;
  }

  private read(rows: readonly number[]): string {
    return rows.map((row) => this.terminal.buffer.active.getLine(row)?.translateToString(false, 18, 62)).join();
  }
}

/**
 * Measures a server under a growing crowd of ssh players, with and without animation. If the environment variable
 * `BASELINE` names the `dist/cli.js` of another build, that build is measured too.
 */
export async function benchSsh(): Promise<void> {
  const { BASELINE } = process.env;
  await grow('ssh players, without animation', OURS, 'no-animation');
  await grow('ssh players, with animation', OURS, '');
  if (BASELINE) await grow('Baseline, without animation', [process.execPath, resolve(BASELINE)], 'no-animation');
}

async function grow(title: string, command: readonly string[], flag: string): Promise<void> {
  printHeader([title, 'Median', '99th percentile', 'Processor time for a key', 'Memory']);
  const players: Player[] = [];
  await withServer(command, async (server) => {
    for (const crowd of CROWDS) {
      while (players.length < crowd)
        players.push(...(await Promise.all(range(ARRIVALS).map(() => sitDown(server, flag)))));
      await play(players, SECONDS.warmUp);
      const before = processorTimeOf(server.pid);
      const times = await play(players, SECONDS.timed);
      const perKey = (processorTimeOf(server.pid) - before) / times.length;
      const tail = quantile(times, 0.99);
      printRow([String(crowd), ms(median(times)), ms(tail), ms(perKey), `${memoryOf(server.pid).toFixed(0)} MB`]);
      if (tail > TOO_SLOW_MS) break;
    }
  });
  for (const { client } of players) client.destroy();
}

async function sitDown({ port }: RunningServer, flag: string): Promise<Player> {
  const client = new ssh2.Client().on('error', () => undefined);
  client.connect({ host: LOOPBACK, port, username: 'bench', password: 'any' });
  await once(client, 'ready');
  client.setNoDelay(true);
  const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
  const channel = await new Promise<ClientChannel>((done) =>
    client.exec(`monopoly --bots normal --rounds 1000 ${flag}`.trim(), { pty }, (_error, opened) => done(opened)),
  );
  const player = new Player(client, channel);
  await player.until('Round 1 of');
  return player;
}

/** Has each player press a key a second, and returns the time that each key took. */
function play(players: readonly Player[], seconds: number): Promise<number[]> {
  return timeEachSecond(players, seconds, (player) => player.timeKey());
}
