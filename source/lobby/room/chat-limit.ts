import type { Identity } from '../access/identity.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/** One client's chat rate limit, which counts typed messages and announcements that the client causes repeatedly. */
export class ChatLimit {
  private readonly rate = new RateLimit(this.clock, this.limits.chatBurst, this.limits.chatPerSecond);
  /** The time at which the client last caused each kind of announcement. */
  private readonly lastTimes = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The number of chat messages that the client could send right now. */
  get available(): number {
    return this.rate.available;
  }

  /** Whether the client's chat allowance has fully recovered, and it has caused no announcement recently. */
  get isRecovered(): boolean {
    return this.available === this.limits.chatBurst && ![...this.lastTimes.keys()].some((kind) => this.isRepeat(kind));
  }

  /** Counts one chat message if the rate limit allows it, and returns whether the message was allowed. */
  spend(): boolean {
    return this.rate.spend(1);
  }

  /** Returns whether the chat rate limit lets the client cause an announcement of some kind now. */
  allows(kind: string): boolean {
    return !this.isRepeat(kind) || this.available >= 1;
  }

  /** Records an announcement that the client caused. Repeating a recent kind counts as a chat message. */
  count(kind: string): void {
    if (this.isRepeat(kind)) this.rate.overspend(1);
    this.lastTimes.set(kind, this.clock.now());
  }

  /** Forgets which announcements the client has caused, without restoring any of its chat allowance. */
  forgetAnnouncements(): void {
    this.lastTimes.clear();
  }

  private isRepeat(kind: string): boolean {
    const last = this.lastTimes.get(kind);
    return last !== undefined && this.clock.now() - last < this.limits.repeatMs;
  }
}

/**
 * The pool of chat rate limits. A new connection inherits the limit of a closed one from the same address, so
 * reconnecting does not reset the limit.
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
    // People behind a tunnel share the loopback address, so one's arrival must not count as a repeat of another's.
    if (own === undefined && origin === 'loopback') last?.limit.forgetAnnouncements();
    return last?.limit ?? new ChatLimit(this.clock, this.limits);
  }

  /** Keeps a closed connection's chat rate limit for reuse, and discards the limits that have fully recovered. */
  putBack(identity: Identity, limit: ChatLimit): void {
    this.unused = [...this.unused, { identity, limit }].filter((one) => !one.limit.isRecovered);
  }
}
