import type { Identity } from '../access/identity.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/** How much one client may put in a table's chat: their own messages, and the announcements that they cause repeatedly. */
export class ChatLimit {
  private readonly rate = new RateLimit(this.clock, this.limits.chatBurst, this.limits.chatPerSecond);
  /** When the client last caused each kind of announcement. */
  private readonly lastTimes = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** How many messages could be sent now. */
  get available(): number {
    return this.rate.available;
  }

  /** Whether the whole burst has been earned back, and no announcement is recent enough to be repeated. */
  get isRested(): boolean {
    return this.available === this.limits.chatBurst && ![...this.lastTimes.keys()].some((kind) => this.isRepeat(kind));
  }

  /** Counts a message if the limit allows it, and says whether it did. */
  spend(): boolean {
    return this.rate.spend(1);
  }

  /** Whether the client may now cause an announcement of some kind. */
  allows(kind: string): boolean {
    return !this.isRepeat(kind) || this.available >= 1;
  }

  /** Notes an announcement that the client has caused. One that repeats a recent one's kind counts as a message. */
  count(kind: string): void {
    if (this.isRepeat(kind)) this.rate.overspend(1);
    this.lastTimes.set(kind, this.clock.now());
  }

  /** Forgets which announcements were caused, but not what was spent. */
  forgetAnnouncements(): void {
    this.lastTimes.clear();
  }

  private isRepeat(kind: string): boolean {
    const last = this.lastTimes.get(kind);
    return last !== undefined && this.clock.now() - last < this.limits.repeatMs;
  }
}

/** Hands out chat limits. That of a closed connection goes to the next from its address, so reconnecting earns nothing. */
export class ChatLimits {
  private unused: { readonly identity: Identity; readonly limit: ChatLimit }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The limit for a new connection. */
  take({ address, origin, key, user }: Identity): ChatLimit {
    const near = this.unused.filter(({ identity, limit }) => identity.address === address && !limit.isRested);
    const own = near.findLast(({ identity }) => identity.key === key && (key !== null || identity.user === user));
    const last = own ?? near.at(-1);
    this.unused = this.unused.filter((one) => one !== last);
    // Everyone behind a tunnel shares loopback, and one's arrival is no repeat of another's.
    if (own === undefined && origin === 'loopback') last?.limit.forgetAnnouncements();
    return last?.limit ?? new ChatLimit(this.clock, this.limits);
  }

  /** Keeps the limit of a closed connection, and forgets those that have been earned back. */
  putBack(identity: Identity, limit: ChatLimit): void {
    this.unused = [...this.unused, { identity, limit }].filter((one) => !one.limit.isRested);
  }
}
