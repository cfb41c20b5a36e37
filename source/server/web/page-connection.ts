import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';
import type { IncomingConnection } from '../shared/connection-limit.ts';
import type { OutputChannel } from '../shared/paced-output.ts';
import { LINGER_MS, limitTraffic } from '../shared/traffic.ts';
import { type Goodbye, HEARTBEAT_MS, type Hello, PageMessage, type ServerMessage } from './protocol.ts';
import { SecureChannel } from './secure-channel.ts';

const NOT_UNDERSTOOD: Goodbye = { text: 'The server did not understand this page. Load it again.', next: 'stop' };

/** The server's end of a page's encrypted WebSocket, with timeouts and a rate limit. Input is ignored while closing. */
export class PageConnection
  extends EventEmitter<{ hello: [Hello]; command: [unknown]; activity: []; quit: [] }>
  implements OutputChannel
{
  readonly address = this.incoming.address;
  readonly closed: Promise<void>;
  /**
   * The timer that ends a stalled connection. At first it limits the wait for the browser's `hello` message. After
   * that, every message restarts it. Once the server starts closing the WebSocket, it limits how long closing may take.
   */
  private readonly deadline = new Timer(this.options.clock);
  private readonly heartbeat = new Timer(this.options.clock);
  private readonly rate = new RateLimit(
    this.options.clock,
    this.options.limits.messageBurst,
    this.options.limits.messagesPerSecond,
  );
  /** The callbacks of the unanswered pings, oldest first. */
  private readonly pings: (() => void)[] = [];
  private readonly channel = new SecureChannel();
  private hasSaidHello = false;
  private closeReason: string | null = null;

  constructor(
    private readonly webSocket: WebSocket,
    socket: Duplex,
    readonly incoming: IncomingConnection,
    private readonly options: Pick<LobbyOptions, 'clock' | 'limits'>,
  ) {
    super();
    const { loginMs } = options.limits;
    this.deadline.start(loginMs, () =>
      this.end({ text: `Not playing within ${loginMs / 1000} seconds.`, next: 'reconnect' }),
    );
    this.closed = new Promise((done) => {
      webSocket.once('close', () => {
        this.deadline.stop();
        this.heartbeat.stop();
        this.closeReason ??= 'left';
        incoming.log(`closed: ${this.closeReason}`);
        done();
      });
    });
    limitTraffic(socket, options, (reason) => {
      this.closeReason ??= reason;
    });
    // When the `ws` library emits an error, such as for an oversized message, it has already sent the close code.
    webSocket.on('error', ({ message }) => this.hangUp(message));
    webSocket.on('message', (data) => Buffer.isBuffer(data) && this.receive(data));
  }

  /** Whether messages can still be sent to the browser. */
  isOpen(): boolean {
    return this.closeReason === null;
  }

  /** Sends a message that is already in JSON. */
  write(text: string): void {
    if (this.isOpen()) this.webSocket.send(this.channel.encrypt(text));
  }

  /** Sends a message to the page. */
  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  /**
   * Pings the page's script and calls back on its answer. WebSocket pings are no use here, because a browser answers
   * them even for a frozen page.
   */
  ping(onAnswer: () => void): void {
    this.pings.push(onAnswer);
    this.send({ type: 'ping' });
  }

  /** Tells the web page why it is being disconnected, closes the connection, and logs the reason. */
  end(goodbye: Goodbye): void {
    if (this.channel.isOpen) this.send({ type: 'goodbye', ...goodbye });
    this.hangUp(goodbye.text);
  }

  private receive(data: Buffer): void {
    if (!this.isOpen()) return;
    if (!this.rate.spend(1)) this.end({ text: 'This page sent too many messages.', next: 'stop' });
    else if (this.channel.isOpen) this.read(this.channel.decrypt(data));
    else if (this.channel.accept(data)) this.webSocket.send(this.channel.publicKey);
    else this.end(NOT_UNDERSTOOD);
  }

  private read(text: string | null): void {
    const { success, output } = v.safeParse(PageMessage, text);
    if (!success || (output.type === 'hello') === this.hasSaidHello) {
      this.end(NOT_UNDERSTOOD);
      return;
    }
    this.deadline.start(this.options.limits.silenceMs, () => this.hangUp('no answer'));
    this.handle(output);
  }

  private handle(message: PageMessage): void {
    if (message.type === 'command') this.emit('command', message.command);
    else if (message.type === 'quit') this.emit('quit');
    else if (message.type === 'pong') {
      if (message.isActive) this.emit('activity');
      this.pings.shift()?.();
    } else {
      this.hasSaidHello = true;
      this.beat();
      this.emit('hello', message);
    }
  }

  private beat(): void {
    this.heartbeat.start(HEARTBEAT_MS, () => this.ping(() => this.beat()));
  }

  /** Starts closing the WebSocket, only once, so that a page cannot postpone the close by sending more data. */
  private hangUp(reason: string): void {
    if (!this.isOpen()) return;
    this.closeReason = reason;
    this.heartbeat.stop();
    this.deadline.start(LINGER_MS, () => this.webSocket.terminate());
    this.webSocket.close();
  }
}
