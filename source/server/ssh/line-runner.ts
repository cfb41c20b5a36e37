import { PassThrough, type Readable, Transform, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import { asSentence, sanitize } from '../../core/text.ts';
import { graphemesOf, widthOf } from '../../core/width.ts';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import { KeyDecoder } from '../../terminal/input/keys.ts';
import { FrontEndRunner, type RunnerOptions } from '../shared/front-end-runner.ts';
import type { LineFrontEnd, RemoteLines } from './front-end.ts';

const CTRL_D = 4;

/** The longest line that can be typed. Further characters are dropped, as on a Linux terminal. */
const MAX_TYPED_LENGTH = 4095;

interface Options extends RunnerOptions, Pick<RemoteLines, 'hasTerminal' | 'env'> {
  readonly frontEnd: LineFrontEnd;
  readonly channel: ServerChannel;
}

/** Runs a plain-text or JSON-lines user interface for an ssh client. */
export class LineRunner extends FrontEndRunner<Options> {
  private readonly throttle = new Timer(this.options.lobby.options.clock);

  /** Closes the UI. A JSON client that is disconnected exits with status 1, to tell that from the end of its game. */
  override end(reason: string | null): void {
    this.reason ??= reason;
    this.finish(Number(this.options.frontEnd.kind === 'json' && this.reason !== null));
  }

  /** Starts the line-based UI. Fast input is throttled, not refused, since a program may well answer at once. */
  protected startFrontEnd(): void {
    const { channel, frontEnd, hasTerminal, env, lobby } = this.options;
    const { clock, limits } = lobby.options;
    channel.on('data', this.noteActivity);
    const rate = new RateLimit(clock, limits.commandBurst, limits.commandsPerSecond);
    const streams = hasTerminal
      ? terminalStreams(channel, { isEchoed: frontEnd.kind === 'plain', onInterrupt: () => this.end(null) })
      : pipedStreams(channel);
    const throttle = async (): Promise<void> => {
      while (!rate.spend(1))
        await new Promise<void>((done) => this.throttle.start(1000 / limits.commandsPerSecond, done));
    };
    const warn = (message: string): void => void (hasTerminal || channel.stderr.write(`${message}\n`));
    frontEnd
      .run(this.client, { ...streams, hasTerminal, env, throttle, warn })
      .then((ran) => this.end(ran.ok ? null : asSentence(ran.reason)), this.fail);
  }

  protected stopFrontEnd(): void {
    this.throttle.stop();
    this.options.frontEnd.beforeEnd(this.client);
  }
}

/**
 * Returns the streams for an ssh client without a terminal. The input is piped through a second stream, so that a
 * reader that stops early does not close the channel.
 */
function pipedStreams(channel: ServerChannel): { input: Readable; output: Writable } {
  return { input: channel.pipe(new PassThrough()), output: channel };
}

/**
 * Returns line-buffered streams for an ssh client with a terminal. Such a client sends raw keys, so the server must
 * handle echo, backspace and line endings. Node's readline is not used because it moves the cursor, which plain-text
 * mode must never do.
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
        } else if (key === 'Backspace' || key === 'Ctrl+U') {
          const last = key === 'Ctrl+U' ? line : (graphemesOf(line.slice(-32)).at(-1) ?? '');
          line = line.slice(0, line.length - last.length);
          echo += '\b \b'.repeat(widthOf(last));
        } else if (key === 'Enter') {
          this.push(`${line}\n`);
          line = '';
          echo += '\r\n';
        } else if (key === 'Ctrl+C') onInterrupt();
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
