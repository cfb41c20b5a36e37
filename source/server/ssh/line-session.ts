import type { ServerChannel } from 'ssh2';
import { asSentence } from '../../core/text.ts';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import type { LineFrontEnd, RemoteLines } from '../shared/front-end.ts';
import { RemoteSession, type RemoteSessionOptions } from '../shared/remote-session.ts';
import { pipedStreams, terminalStreams } from './line-streams.ts';

interface Options extends RemoteSessionOptions, Pick<RemoteLines, 'hasTerminal' | 'env'> {
  readonly frontEnd: LineFrontEnd;
  readonly input: ServerChannel;
}

/** A remote session in plain or JSON lines. */
export class LineSession extends RemoteSession<Options> {
  private readonly throttle = new Timer(this.options.lobby.options.clock);

  /** A program can answer far faster than a person, and does no wrong by it, so it is slowed down and not cut off. */
  protected startFrontEnd(): void {
    const { input: channel, frontEnd, hasTerminal, env, lobby } = this.options;
    const { clock, limits } = lobby.options;
    const rate = new RateLimit(clock, limits.lineBurst, limits.linesPerSecond);
    const streams = hasTerminal
      ? terminalStreams(channel, { isEchoed: frontEnd.kind === 'plain', onInterrupt: () => this.end(null) })
      : pipedStreams(channel);
    const throttle = async (): Promise<void> => {
      while (!rate.spend(1)) await new Promise<void>((done) => this.throttle.start(1000 / limits.linesPerSecond, done));
    };
    const warn = (message: string): void => void (hasTerminal || channel.stderr.write(`${message}\n`));
    frontEnd.run(this.client, { ...streams, hasTerminal, env, throttle, warn }).then(
      (ran) => this.end(ran.ok ? null : asSentence(ran.reason)),
      (error: unknown) => this.finish(1, error),
    );
  }

  protected closeFrontEnd(): void {
    this.throttle.stop();
    // A program that is cut off in mid-game must be able to tell that from the game's end.
    this.finish(Number(this.options.frontEnd.kind === 'json' && this.reason !== null));
  }
}
