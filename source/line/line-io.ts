import type { Readable, Writable } from 'node:stream';

/** The length limit for an input line, far above any move or name. Longer lines are truncated to bound memory use. */
export const MAX_LINE_LENGTH = 4096;

/** Reads and writes lines on a pair of streams, with backpressure in both directions. */
export class LineIo {
  private readonly chunks: AsyncGenerator<string[], void, void>;
  /** The lines that have been received but not yet read, in reverse order so that the next line can be popped. */
  private waiting: string[] = [];
  private next: Promise<string | null> | null = null;

  /** The optional `throttle` callback is awaited before each line is read, to limit the rate of input. */
  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly throttle?: () => Promise<void>,
  ) {
    this.chunks = linesOf(input);
  }

  /** Whether any input has been received but not yet read. */
  get hasInput(): boolean {
    return this.waiting.length > 0 || this.input.readableLength > 0;
  }

  /** Reads the next line. Returns null at the end of input. */
  async read(): Promise<string | null> {
    const line = await this.peek();
    this.next = null;
    this.waiting.pop();
    return line;
  }

  /** Waits for the next input line, and returns it without consuming it. */
  peek(): Promise<string | null> {
    this.next ??= this.take();
    return this.next;
  }

  /** Writes lines, and waits until the output stream has flushed them. */
  write(lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return Promise.resolve();
    return new Promise((done) => {
      this.output.write(lines.map((line) => `${line}\n`).join(''), () => done());
    });
  }

  /** Stops reading the input stream, so that the process can exit. */
  async close(): Promise<void> {
    await this.chunks.return();
  }

  private async take(): Promise<string | null> {
    await this.throttle?.();
    while (this.waiting.length === 0) {
      const { value: lines } = await this.chunks.next();
      if (lines === undefined) return null;
      this.waiting = lines.reverse();
    }
    return this.waiting.at(-1) ?? null;
  }
}

// Node's readline is unsuitable: it buffers lines of any length, and reads ahead of a slow consumer without limit.
async function* linesOf(input: Readable): AsyncGenerator<string[], void, void> {
  let partial = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = `${partial}${chunk}`.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    partial = lines.pop() ?? '';
    yield lines;
  }
  if (partial !== '') yield [partial];
}
