import type { Size } from '../../terminal/output/frame.ts';
import type { RemoteScreen, ScreenFrontEnd } from './front-end.ts';
import { FrontEndRunner, type RunnerOptions } from './front-end-runner.ts';

interface Options extends RunnerOptions, Omit<RemoteScreen, 'onEnd'> {
  readonly frontEnd: ScreenFrontEnd;
}

/** Runs a full-screen user interface for a remote player, and clamps the window size to the server's limit. */
export class ScreenRunner extends FrontEndRunner<Options> {
  // A player sees only their latest notice, and `limitSize` may set one that says the window is too large. So call it
  // now, before the player enters a room. A more important notice, such as "wrong room code", then comes last.
  private readonly firstSize = this.limitSize(this.options.size);
  private screen: ReturnType<ScreenFrontEnd['start']> | null = null;

  /** Resizes the screen to match the client's window. */
  resize(size: Size): void {
    this.screen?.resize(this.limitSize(size));
  }

  /** Redraws the whole screen, for a terminal that has just connected and is still blank. */
  redraw(): void {
    this.screen?.show();
  }

  protected startFrontEnd(): void {
    const { frontEnd, input, output, env, onField } = this.options;
    const onEnd = (error: unknown): void => this.finish(Number(error !== undefined), error);
    input.on('end', () => this.end(null));
    this.screen = frontEnd.start(this.client, { input, output, env, onField, onEnd, size: this.firstSize });
  }

  protected closeFrontEnd(): void {
    this.screen?.close();
  }

  private limitSize({ columns, rows }: Size): Size {
    const { lobby, member } = this.options;
    const { limits } = lobby.options;
    const notice = `Windows are limited to ${limits.columns}x${limits.rows}, so only that much of yours is used.`;
    if ((columns > limits.columns || rows > limits.rows) && member.notice !== notice) member.setNotice(notice);
    return { columns: Math.min(columns || 80, limits.columns), rows: Math.min(rows || 24, limits.rows) };
  }
}
