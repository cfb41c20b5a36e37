import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/**
 * Limits how fast one client can fill the chat. Typed messages count towards the limit. The room also posts notices
 * about a client, such as "Amy is back." A notice counts too if the client caused the same kind a moment ago.
 */
export class ChatLimit {
  private readonly rate = new RateLimit(this.clock, this.limits.chatBurst, this.limits.chatPerSecond);
  /** When the client last made the room post each kind of chat notice, such as "Amy is back." or "Amy is away." */
  private readonly lastTimes = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The number of chat messages that the client could send right now. */
  get available(): number {
    return this.rate.available;
  }

  /**
   * Whether this rate limiter is as good as new, and so can be discarded. That is true when the client has their full
   * allowance of chat messages again, and has not recently made the room post a notice such as "Amy is back."
   */
  get isRecovered(): boolean {
    return this.available === this.limits.chatBurst && ![...this.lastTimes.keys()].some((kind) => this.isRepeat(kind));
  }

  /** Counts one chat message if the rate limit allows it, and returns whether the message was allowed. */
  spend(): boolean {
    return this.rate.spend(1);
  }

  /**
   * Returns whether the room may post a chat notice about this client now, such as "Amy is back." A quick repeat of the
   * same kind of notice is allowed only if the client has not used up their allowance of chat messages.
   */
  allows(kind: string): boolean {
    return !this.isRepeat(kind) || this.available >= 1;
  }

  /**
   * Records that the client made the room post a chat notice, such as "Amy is back." If the client caused the same kind
   * of notice a moment ago, this one uses up one message of the client's chat allowance.
   */
  count(kind: string): void {
    if (this.isRepeat(kind)) this.rate.overspend(1);
    this.lastTimes.set(kind, this.clock.now());
  }

  /**
   * Forgets which chat notices, such as "Amy is back.", the room has posted about this client. Only a repeated notice
   * counts towards the chat rate limit, so the next notice will be free. Allowance that is already spent stays spent.
   */
  forgetAnnouncements(): void {
    this.lastTimes.clear();
  }

  private isRepeat(kind: string): boolean {
    const last = this.lastTimes.get(kind);
    return last !== undefined && this.clock.now() - last < this.limits.repeatMs;
  }
}
