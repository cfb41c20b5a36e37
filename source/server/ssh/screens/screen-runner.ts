import type { Readable } from 'node:stream';
import { RateLimit } from '../../../lobby/access/rate-limit.ts';
import type { Logger } from '../../../lobby/limits.ts';
import { messageOf } from '../../../storage/files/errors.ts';
import { ALTERNATE_SCREEN, restoreModes, setModes } from '../../../terminal/modes.ts';
import type { Size } from '../../../terminal/output/frame.ts';
import { ClientLink } from '../../../wire/client-link.ts';
import { FrontEndRunner, type RunnerOptions } from '../../shared/front-end-runner.ts';
import type { PacedOutput } from '../../shared/paced-output.ts';
import type { Environment, ScreenFrontEnd } from '../front-end.ts';
import type { FromScreen, ToScreen } from './messages.ts';
import type { PooledScreen, ScreenPool } from './screen-pool.ts';

/** How often a screen may be restarted on a new thread. Beyond that, it may itself be what makes the threads die. */
const RESTARTS = { burst: 3, perSecond: 1 / 60 };

interface Options extends RunnerOptions {
  readonly frontEnd: ScreenFrontEnd;
  readonly pool: ScreenPool;
  readonly channel: Readable;
  readonly output: PacedOutput;
  readonly size: Size;
  readonly env: Environment;
  readonly log: Logger;
}

/** Connects an ssh player's terminal and their client of the lobby to a full-screen app in a worker thread. */
export class ScreenRunner extends FrontEndRunner<Options> {
  // A player sees only their latest notice, and `limitSize` may set one that says the window is too large. So call it
  // now, before the player enters a room. A more important notice, such as "wrong room code", then comes last.
  private size = this.limitSize(this.options.size);
  private readonly display = this.options.frontEnd.displayFor(this.options.env);
  private readonly link = new ClientLink(
    this.client,
    this.options.member.allowance.work,
    this.options.lobby.options,
    this.fail,
  );
  private readonly drafts = new Map<string, string | null>();
  private readonly restartLimit = new RateLimit(this.options.lobby.options.clock, RESTARTS.burst, RESTARTS.perSecond);
  private screen: PooledScreen | null = null;

  /** Resizes the screen to match the client's window. */
  resize(size: Size): void {
    this.size = this.limitSize(size);
    this.post({ type: 'resize', size: this.size });
  }

  protected startFrontEnd(): void {
    const { channel, output } = this.options;
    output.write(ALTERNATE_SCREEN + setModes(this.display.mouse));
    output.on('drain', () => this.post({ type: 'flow', isStalled: false }));
    this.openScreen();
    channel.on('end', () => this.end(null));
    channel.on('data', (chunk: Buffer) => {
      this.noteActivity();
      // Posting a `Buffer` would copy the whole block of memory that it is a slice of.
      this.post({ type: 'input', bytes: new Uint8Array(chunk) });
    });
  }

  protected stopFrontEnd(): void {
    const { output } = this.options;
    this.link.close();
    if (this.screen !== null && output.writable) output.write(restoreModes(this.display.mouse));
    this.screen?.close();
    this.screen = null;
  }

  private openScreen(): void {
    const { display, size, drafts } = this;
    const screen = this.options.pool.open({ display, size, drafts }, (cause) => this.replaceScreen(cause));
    this.screen = screen;
    screen.port.on('message', (message: FromScreen) => screen === this.screen && this.handle(message));
    this.link.connect({ isBehind: () => false, write: (text) => this.post({ type: 'update', text }) });
  }

  private replaceScreen(cause: unknown): void {
    this.screen?.close();
    if (!this.restartLimit.spend(1)) this.fail(cause);
    else {
      this.options.log(`is drawn again, because its thread died: ${messageOf(cause)}`);
      this.openScreen();
    }
  }

  private handle(message: FromScreen): void {
    const { output } = this.options;
    if (message.type === 'command') this.link.run(message.command);
    else if (message.type === 'output') {
      if (output.writable) output.write(message.text);
      if (output.writableNeedDrain) this.post({ type: 'flow', isStalled: true });
    } else if (message.type === 'draft') this.drafts.set(message.name, message.text);
    else if (message.error === null) this.end(null);
    else this.fail(message.error);
  }

  private post(message: ToScreen): void {
    this.screen?.port.postMessage(message);
  }

  private limitSize({ columns, rows }: Size): Size {
    const { lobby, member } = this.options;
    const { limits } = lobby.options;
    const notice = `Windows are limited to ${limits.columns}x${limits.rows}, so only that much of yours is used.`;
    if ((columns > limits.columns || rows > limits.rows) && member.notice !== notice) member.setNotice(notice);
    return { columns: Math.min(columns || 80, limits.columns), rows: Math.min(rows || 24, limits.rows) };
  }
}
