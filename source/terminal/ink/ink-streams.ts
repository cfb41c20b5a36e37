import { Socket } from 'node:net';
import { type ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../output/frame.ts';

// Ink's types require TTY streams, which are sockets, so the fake stdin and stdout extend `Socket`. They never connect.

/** A fake stdin for Ink, which holds one key press at a time. */
export class InkInput extends Socket implements ReadStream {
  isTTY = true;
  isRaw = true;
  private key: string | null = null;

  /** Passes the characters of one key press to Ink's `useInput` handlers, synchronously. */
  feed(key: string): void {
    this.key = key;
    this.emit('readable');
    this.key = null;
  }

  /** Returns the pending key press to Ink, or null if it has already been read. */
  override read(): string | null {
    const { key } = this;
    this.key = null;
    return key;
  }

  /** Ignores Ink's choice of encoding, because a key press is already text. */
  override setEncoding(): this {
    return this;
  }

  /** Ignores Ink's request for raw mode, because the real terminal's mode is set elsewhere. */
  setRawMode(): this {
    return this;
  }

  /**
   * Overrides `Socket.ref`, which Ink calls on stdin, to do nothing. On an unconnected socket, Node's version adds a
   * listener that waits for the connection. This fake stdin never connects, so each call would leak a listener.
   */
  override ref(): this {
    return this;
  }

  /** Overrides `Socket.unref` to do nothing, because Node's version leaks a listener if the socket never connects. */
  override unref(): this {
    return this;
  }
}

/** A fake stdout for Ink, which reports the terminal's size and discards everything written to it. */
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

  /** Discards Ink's output, because this program draws the screen itself, directly from Ink's layout tree. */
  override write(): boolean {
    return true;
  }
}
