import type { Identity } from '../access/identity.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/** One client's chat rate limit. It counts typed messages, and also repeated notices, such as of the client joining. */
export class ChatLimit {
  private readonly rate = new RateLimit(this.clock, this.limits.chatBurst, this.limits.chatPerSecond);
  /** When the client last caused each type of automatic chat notice, such as of joining or pausing. */
  private readonly lastTimes = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The number of chat messages that the client could send right now. */
  get available(): number {
    return this.rate.available;
  }

  /** Whether the client's chat rate limit has fully refilled, and it has caused no automatic chat notice recently. */
  get isRecovered(): boolean {
    return this.available === this.limits.chatBurst && ![...this.lastTimes.keys()].some((kind) => this.isRepeat(kind));
  }

  /** Counts one chat message if the rate limit allows it, and returns whether the message was allowed. */
  spend(): boolean {
    return this.rate.spend(1);
  }

  /** Returns whether the rate limit lets the client cause a given type of chat notice now, such as of a pause. */
  allows(kind: string): boolean {
    return !this.isRepeat(kind) || this.available >= 1;
  }

  /** Records that the client caused a chat notice, such as of a pause. A quick repeat counts as a typed message. */
  count(kind: string): void {
    if (this.isRepeat(kind)) this.rate.overspend(1);
    this.lastTimes.set(kind, this.clock.now());
  }

  /** Forgets which automatic chat notices the client has caused, without refilling their chat rate limit. */
  forgetAnnouncements(): void {
    this.lastTimes.clear();
  }

  private isRepeat(kind: string): boolean {
    const last = this.lastTimes.get(kind);
    return last !== undefined && this.clock.now() - last < this.limits.repeatMs;
  }
}

/**
 * The chat rate limiters of closed connections. A new connection from the same address inherits one, so that
 * reconnecting does not let anyone send more messages.
 */
export class ChatLimits {
  private unused: { readonly identity: Identity; readonly limit: ChatLimit }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** Returns the chat rate limit for a new connection. */
  take({ address, origin, key, user }: Identity): ChatLimit {
    const near = this.unused.filter(({ identity, limit }) => identity.address === address && !limit.isRecovered);
    const own = near.findLast(({ identity }) => identity.key === key && (key !== null || identity.user === user));
    const last = own ?? near.at(-1);
    this.unused = this.unused.filter((one) => one !== last);
    // Tunnelled users share one address, so one person's arrival must not be rate-limited as a repeat of another's.
    if (own === undefined && origin === 'loopback') last?.limit.forgetAnnouncements();
    return last?.limit ?? new ChatLimit(this.clock, this.limits);
  }

  /** Keeps a closed connection's chat rate limiter in case it reconnects, and discards limiters that have refilled. */
  putBack(identity: Identity, limit: ChatLimit): void {
    this.unused = [...this.unused, { identity, limit }].filter((one) => !one.limit.isRecovered);
  }
}
