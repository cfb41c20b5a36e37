import { Socket } from 'node:net';
import { type ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../output/frame.ts';

// Ink asks for the types of a terminal's streams, which are sockets. These two are never connected to anything.

/** The input that Ink is given: it holds one key at a time. */
export class InkInput extends Socket implements ReadStream {
  isTTY = true;
  isRaw = true;
  private key: string | null = null;

  /** Has Ink handle one key, before this returns. */
  feed(key: string): void {
    this.key = key;
    this.emit('readable');
    this.key = null;
  }

  /** Gives Ink the key being fed, once. */
  override read(): string | null {
    const { key } = this;
    this.key = null;
    return key;
  }

  /** Does nothing: the real terminal's mode belongs to the session. */
  setRawMode(): this {
    return this;
  }

  /** Does nothing. A socket would wait for its connection, and leak a listener for each call. */
  override ref(): this {
    return this;
  }

  /** Does nothing, like `ref`. */
  override unref(): this {
    return this;
  }
}

/** The output that Ink is given. It tells Ink the width to lay out for, and drops what Ink writes. */
export class InkOutput extends Socket implements WriteStream {
  isTTY = false;
  columns: number;
  rows: number;
  readonly clearLine = WriteStream.prototype.clearLine;
  readonly clearScreenDown = WriteStream.prototype.clearScreenDown;
  readonly cursorTo = WriteStream.prototype.cursorTo;
  readonly moveCursor = WriteStream.prototype.moveCursor;
  readonly getColorDepth = WriteStream.prototype.getColorDepth;
  readonly hasColors = WriteStream.prototype.hasColors;
  readonly getWindowSize = WriteStream.prototype.getWindowSize;

  constructor(size: Size) {
    super();
    this.columns = size.columns;
    this.rows = size.rows;
  }

  /** Does nothing: frames come from the painter. */
  override write(): boolean {
    return true;
  }
}
