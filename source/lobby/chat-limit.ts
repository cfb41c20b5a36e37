import type { Clock } from './clock.ts';
import type { Limits } from './limits.ts';
import { RateLimit } from './rate-limit.ts';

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

  /** Whether it is as good as new. */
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

  private isRepeat(kind: string): boolean {
    const last = this.lastTimes.get(kind);
    return last !== undefined && this.clock.now() - last < this.limits.repeatMs;
  }
}

/** Hands out chat limits. That of a closed connection goes to the client's next one, so reconnecting earns nothing. */
export class ChatLimits {
  private unused: { readonly client: string; readonly limit: ChatLimit }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The limit for a client's new connection. */
  take(client: string): ChatLimit {
    const last = this.unused.findLast((one) => one.client === client && !one.limit.isRested);
    this.unused = this.unused.filter((one) => one !== last);
    return last?.limit ?? new ChatLimit(this.clock, this.limits);
  }

  /** Keeps the limit of a client's closed connection, and forgets those that have been earned back. */
  putBack(client: string, limit: ChatLimit): void {
    this.unused = [...this.unused, { client, limit }].filter((one) => !one.limit.isRested);
  }
}
