import { PassThrough, type Readable, Transform, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import { asSentence, sanitize } from '../../core/text.ts';
import { graphemesOf, widthOf } from '../../core/width.ts';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import { KeyDecoder } from '../../terminal/input/keys.ts';
import type { LineFrontEnd, RemoteLines } from '../shared/front-end.ts';
import { FrontEndRunner, type RunnerOptions } from '../shared/front-end-runner.ts';

const CTRL_D = 4;

/** As on a Linux terminal, keys beyond this many in a line are dropped. */
const MAX_TYPED_LENGTH = 4095;

interface Options extends RunnerOptions, Pick<RemoteLines, 'hasTerminal' | 'env'> {
  readonly frontEnd: LineFrontEnd;
  readonly input: ServerChannel;
}

/** A remote session in plain or JSON lines. */
export class LineRunner extends FrontEndRunner<Options> {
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

/** The streams of a client that has no terminal. A reader that stops early must not close the channel with them. */
function pipedStreams(channel: ServerChannel): { input: Readable; output: Writable } {
  return { input: channel.pipe(new PassThrough()), output: channel };
}

/**
 * The streams of a client with a terminal, which sends each key as it is pressed and leaves the rest to the server:
 * echoing, rubbing out, and line ends. Node's readline would move the cursor, which plain lines never do.
 */
function terminalStreams(
  channel: ServerChannel,
  { isEchoed, onInterrupt }: { readonly isEchoed: boolean; onInterrupt(): void },
): { input: Readable; output: Writable } {
  const decoder = new KeyDecoder();
  let line = '';
  const lines = new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      let echo = '';
      for (const input of decoder.push(chunk)) {
        const key = input.kind === 'key' ? input.name : null;
        if ('text' in input) {
          const text = sanitize(input.text).slice(0, MAX_TYPED_LENGTH - line.length);
          line += text;
          echo += text;
        } else if (key === 'backspace' || key === 'clearField') {
          const last = key === 'clearField' ? line : (graphemesOf(line.slice(-32)).at(-1) ?? '');
          line = line.slice(0, line.length - last.length);
          echo += '\b \b'.repeat(widthOf(last));
        } else if (key === 'enter') {
          this.push(`${line}\n`);
          line = '';
          echo += '\r\n';
        } else if (key === 'interrupt') onInterrupt();
      }
      if (chunk.equals(Buffer.of(CTRL_D)) && line === '') onInterrupt();
      if (isEchoed && echo !== '' && channel.writable) channel.write(echo, () => done());
      else done();
    },
  });
  const output = new Writable({
    decodeStrings: false,
    write: (text: string, _encoding, done) => void channel.write(text.replaceAll('\n', '\r\n'), () => done()),
  });
  return { input: channel.pipe(lines), output };
}
