import * as v from 'valibot';
import {
  type Goodbye,
  HEARTBEAT_MS,
  type PageMessage,
  type PageStatus,
  ServerMessage,
  TAKEN_OVER,
} from '../server/web/protocol.ts';
import { SecureChannel } from '../server/web/secure-channel.ts';
import type { Update } from '../wire/update.ts';
import { ownLinkAt, readFragment } from './links.ts';

/** The digest of the page's files, which the server puts in this script's address. */
const BUILD = new URL(import.meta.url).search.slice(1);

const RETRY = { firstMs: 250, longestMs: 4000 };

/** The silence after which the page reconnects. A phone that slept or changed networks may never get a close event. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** How long a page that has played tries to reconnect before it says what else to try. */
const PATIENCE_MS = 10_000;

const UNREACHABLE: Goodbye = { text: 'This page cannot reach the game.', next: 'reconnect' };

const LOST: Goodbye = { text: 'The connection was lost.', next: 'reconnect' };

/** The callbacks through which the connection to the server updates the page. */
export interface ConnectionCallbacks {
  onUpdate(update: Update): void;
  onStatus(status: PageStatus): void;
  /** `isStuck` is true if the server has never answered, or has not for a while. */
  onGoodbye(goodbye: Goodbye, isStuck: boolean): void;
}

/** The page's encrypted connection to the server, which reconnects automatically whenever it is lost. */
export class Connection {
  private readonly tab = randomHex();
  private readonly secret = localStorage.getItem('secret') ?? randomHex();
  private hasPlayed = false;
  private isActive = false;
  private socket: WebSocket | null = null;
  private channel: SecureChannel | null = null;
  private heardAt = 0;
  private retryMs = RETRY.firstMs;
  private retry: number | undefined;
  /** The reason for the last disconnection, which stays on screen while attempts to reconnect fail. */
  private goodbye = UNREACHABLE;
  /** The time after which a failed attempt shows that the page is stuck. Null while the server answers. */
  private stuckAt: number | null = 0;

  constructor(private readonly callbacks: ConnectionCallbacks) {
    localStorage.setItem('secret', this.secret);
    // Measure the server's silence by the wall clock, because timers are suspended while a phone sleeps.
    setInterval(() => this.socket !== null && Date.now() - this.heardAt > SILENCE_MS && this.end(this.goodbye), 1000);
  }

  /** Connects to the server, taking over from any other tab. The password is remembered until this tab closes. */
  open(password: string | null): void {
    if (password !== null) sessionStorage.setItem('password', password);
    this.connect();
  }

  /** Sends a message, unless the page is offline. */
  send(message: PageMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN && this.channel?.isOpen)
      this.socket.send(this.channel.encrypt(JSON.stringify(message)));
  }

  /** Notes that the player has pressed a key, so that the server does not take them for idle. */
  noteActivity(): void {
    this.isActive = true;
  }

  /** Closes the connection, and shows why. */
  end(goodbye: Goodbye): void {
    this.disconnect();
    this.stuckAt ??= Date.now() + PATIENCE_MS;
    this.callbacks.onGoodbye(goodbye, goodbye.next === 'reconnect' && Date.now() >= this.stuckAt);
    this.goodbye = goodbye.next === 'reconnect' ? goodbye : LOST;
    // Forget a rejected password, or every reload would send it again and use up one of the allowed guesses.
    if (goodbye.next === 'ask-password') sessionStorage.removeItem('password');
    // The relay may give the old host name to a stranger, so the page never reconnects to it once it knows the new one.
    if (goodbye.site !== undefined) location.replace(ownLinkAt(goodbye.site));
    if (goodbye.next !== 'reconnect' || goodbye.site !== undefined) return;
    this.retry = window.setTimeout(() => this.reconnect(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, RETRY.longestMs);
  }

  private connect(): void {
    this.disconnect();
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/play`);
    const channel = new SecureChannel();
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => socket.send(channel.publicKey);
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      const bytes = typeof data === 'string' ? new Uint8Array() : new Uint8Array(data);
      this.heardAt = Date.now();
      if (channel.isOpen) this.receive(channel.decrypt(bytes));
      else if (channel.accept(bytes)) this.sayHello();
      else this.end(this.goodbye);
    };
    socket.onclose = () => this.end(this.goodbye);
    this.socket = socket;
    this.channel = channel;
    this.heardAt = Date.now();
  }

  /** Reconnects, unless another tab started playing while this one was offline. That tab then keeps the seat. */
  private reconnect(): void {
    if (this.hasPlayed && localStorage.getItem('tab') !== this.tab) this.end(TAKEN_OVER);
    else this.connect();
  }

  private sayHello(): void {
    const { invitation, rejoinCode } = readFragment(location.hash);
    this.send({
      type: 'hello',
      secret: this.secret,
      invitation,
      rejoinCode: rejoinCode || (localStorage.getItem('rejoinCode') ?? ''),
      password: sessionStorage.getItem('password') ?? '',
      isWatching: sessionStorage.getItem('watching') === invitation,
      build: BUILD,
    });
  }

  private receive(text: string | null): void {
    const message = v.safeParse(ServerMessage, text);
    if (message.success) this.handle(message.output);
    else this.end(LOST);
  }

  private handle(message: ServerMessage): void {
    this.stuckAt = null;
    if (message.type === 'update') this.callbacks.onUpdate(message);
    else if (message.type === 'ping') {
      this.send({ type: 'pong', isActive: this.isActive });
      this.isActive = false;
    } else if (message.type === 'goodbye') this.end(message);
    else {
      this.hasPlayed = true;
      localStorage.setItem('tab', this.tab);
      localStorage.setItem('rejoinCode', message.rejoinCode);
      if (message.isWatching) sessionStorage.setItem('watching', message.invitation);
      else sessionStorage.removeItem('watching');
      this.goodbye = LOST;
      this.retryMs = RETRY.firstMs;
      this.callbacks.onStatus(message);
    }
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    if (this.socket === null) return;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
