import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';
import type { Size } from '../../terminal/output/frame.ts';
import type { IncomingConnection } from '../shared/connection-limit.ts';
import type { OutputChannel } from '../shared/paced-output.ts';
import { LINGER_MS, limitTraffic } from '../shared/traffic.ts';
import {
  type Goodbye,
  HEARTBEAT_MS,
  type Hello,
  type PageMessage,
  type ServerMessage,
  TERMINAL_PREFIX,
} from './protocol.ts';
import { channelsReady, SecureChannel } from './secure-channel.ts';

await channelsReady;

const NOT_UNDERSTOOD: Goodbye = { text: 'The server did not understand this page. Load it again.', next: 'stop' };

const Length = v.pipe(v.number(), v.integer(), v.minValue(0));
const WindowSize = v.object({ columns: Length, rows: Length });
const Message: v.GenericSchema<string, PageMessage> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('hello'),
      secret: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
      invitation: v.string(),
      rejoinCode: v.string(),
      password: v.string(),
      size: WindowSize,
    }),
    v.object({ type: v.literal('resize'), size: WindowSize }),
    v.object({ type: v.literal('pong') }),
  ]),
);

/** One page's WebSocket, encrypted and held to the limits on time and messages. Once it is ending, nothing more is heard from it. */
export class PageConnection
  extends EventEmitter<{ hello: [Hello]; keys: [string]; resize: [Size] }>
  implements OutputChannel
{
  readonly address = this.incoming.address;
  readonly closed: Promise<void>;
  /** Waits for the hello, then for any sign of life, and last for the page to hang up. */
  private readonly deadline = new Timer(this.options.clock);
  private readonly heartbeat = new Timer(this.options.clock);
  private readonly rate = new RateLimit(
    this.options.clock,
    this.options.limits.messageBurst,
    this.options.limits.messagesPerSecond,
  );
  /** Who waits for the answer to each ping, the oldest first. */
  private readonly pings: (() => void)[] = [];
  private readonly channel = new SecureChannel('server');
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
    // ws has by then told the page what was wrong, such as a message that is too long.
    webSocket.on('error', ({ message }) => this.hangUp(message));
    webSocket.on('message', (data) => Buffer.isBuffer(data) && this.receive(data));
  }

  /** Whether the page can still be written to. */
  isOpen(): boolean {
    return this.closeReason === null;
  }

  /** Sends text to the page's terminal. */
  write(text: string): void {
    this.transmit(TERMINAL_PREFIX + text);
  }

  /** Sends a message to the page itself. */
  send(message: ServerMessage): void {
    this.transmit(JSON.stringify(message));
  }

  /** Calls back once the page has answered. A browser answers the protocol's own pings even for a page that it has frozen. */
  ping(onAnswer: () => void): void {
    this.pings.push(onAnswer);
    this.send({ type: 'ping' });
  }

  /** Tells the page why the connection ends, and ends it. The text goes in the log too. */
  end({ text, next }: Goodbye): void {
    const goodbye: ServerMessage = { type: 'goodbye', text, next };
    // A page that sent no key is told in clear, or it would keep trying, and might send its secrets in clear each time.
    if (this.isOpen() && !this.channel.isOpen) this.webSocket.send(JSON.stringify(goodbye));
    else this.send(goodbye);
    this.hangUp(text);
  }

  private transmit(text: string): void {
    if (this.isOpen()) this.webSocket.send(this.channel.encrypt(text));
  }

  private receive(data: Buffer): void {
    if (!this.isOpen()) return;
    if (!this.rate.spend(1)) this.end({ text: 'This page sent too many messages.', next: 'stop' });
    else if (this.channel.isOpen) this.read(this.channel.decrypt(data));
    else if (this.channel.accept(data)) this.webSocket.send(this.channel.publicKey);
    else this.end(NOT_UNDERSTOOD);
  }

  private read(text: string | null): void {
    const parsed = text === null || text.startsWith(TERMINAL_PREFIX) ? null : v.safeParse(Message, text);
    const isHello = parsed?.success === true && parsed.output.type === 'hello';
    const isInOrder = this.hasSaidHello ? !isHello : isHello;
    if (text === null || parsed?.success === false || !isInOrder) {
      this.end(NOT_UNDERSTOOD);
      return;
    }
    this.deadline.start(this.options.limits.silenceMs, () => this.hangUp('no answer'));
    if (parsed === null) this.emit('keys', text.slice(TERMINAL_PREFIX.length));
    else this.handle(parsed.output);
  }

  private handle(message: PageMessage): void {
    if (message.type === 'pong') this.pings.shift()?.();
    else if (message.type === 'resize') this.emit('resize', message.size);
    else {
      this.hasSaidHello = true;
      this.beat();
      this.emit('hello', message);
    }
  }

  private beat(): void {
    this.heartbeat.start(HEARTBEAT_MS, () => this.ping(() => this.beat()));
  }

  /** Sets the end once, so that nothing a page sends can put it off. */
  private hangUp(reason: string): void {
    if (!this.isOpen()) return;
    this.closeReason = reason;
    this.heartbeat.stop();
    this.deadline.start(LINGER_MS, () => this.webSocket.terminate());
    this.webSocket.close();
  }
}
