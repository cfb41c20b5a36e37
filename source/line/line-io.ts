import type { Readable, Writable } from 'node:stream';

/** No move or name comes near this. The rest of a longer line is dropped, so that it costs no memory. */
export const MAX_LINE_LENGTH = 4096;

/** Reads and writes lines, at the pace of the slower end. */
export class LineIo {
  private readonly chunks: AsyncGenerator<string[], void, void>;
  /** The lines that have come, and have yet to be taken. The next is the last. */
  private waiting: string[] = [];
  private next: Promise<string | null> | null = null;

  /** `throttle` is waited for before each line is read. */
  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly throttle?: () => Promise<void>,
  ) {
    this.chunks = linesOf(input);
  }

  /** Whether anything has come that has not been read yet. */
  get hasInput(): boolean {
    return this.waiting.length > 0 || this.input.readableLength > 0;
  }

  /** The next line, or null at the end of input. */
  async read(): Promise<string | null> {
    const line = await this.peek();
    this.next = null;
    this.waiting.pop();
    return line;
  }

  /** What `read` will give next. */
  peek(): Promise<string | null> {
    this.next ??= this.take();
    return this.next;
  }

  /** Writes lines, and waits until they have been taken. */
  write(lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return Promise.resolve();
    return new Promise((done) => {
      this.output.write(lines.map((line) => `${line}\n`).join(''), () => done());
    });
  }

  /** Stops reading, so that the program can end. */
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

// Not readline: it keeps a line of any length in memory, and reads ahead of a slow consumer without limit.
async function* linesOf(input: Readable): AsyncGenerator<string[], void, void> {
  let partial = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = `${partial}${chunk}`.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    partial = lines.pop() ?? '';
    yield lines;
  }
  if (partial !== '') yield [partial];
}
