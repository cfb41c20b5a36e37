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
  private readonly byClient = new Map<string, ChatLimit>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The limit for a client's new connection. */
  take(client: string): ChatLimit {
    const limit = this.byClient.get(client) ?? new ChatLimit(this.clock, this.limits);
    this.byClient.delete(client);
    return limit;
  }

  /** Keeps the limit of a client's closed connection, unless a stricter one is kept already. */
  putBack(client: string, limit: ChatLimit): void {
    for (const [other, kept] of this.byClient) if (kept.isRested) this.byClient.delete(other);
    if (limit.available <= (this.byClient.get(client)?.available ?? limit.available)) this.byClient.set(client, limit);
  }
}
