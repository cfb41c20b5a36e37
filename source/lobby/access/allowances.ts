import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { ChatLimit } from '../room/chat-limit.ts';
import type { Identity } from './identity.ts';
import { RateLimit } from './rate-limit.ts';

/** The rate limits that outlast a connection: on its chat, and on its use of the lobby's time, in milliseconds. */
export interface Allowance {
  readonly chat: ChatLimit;
  readonly work: RateLimit;
}

/**
 * The allowances of closed connections. A new connection from the same address inherits one, so that reconnecting gains
 * nobody more messages or more time.
 */
export class Allowances {
  private unused: { readonly identity: Identity; readonly allowance: Allowance }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** Returns the allowance for a new connection. */
  take({ address, origin, key, user }: Identity): Allowance {
    const { clock, limits } = this;
    const near = this.unused.filter((one) => one.identity.address === address && !this.isRecovered(one.allowance));
    const own = near.findLast(({ identity }) => identity.key === key && (key !== null || identity.user === user));
    const last = own ?? near.at(-1);
    this.unused = this.unused.filter((one) => one !== last);
    // Everyone who connects through a tunnel has the loopback address, so this allowance may be someone else's.
    // Clear its record of chat notices, or "Bob sat down." would be rate-limited as a repeat of "Amy sat down."
    if (own === undefined && origin === 'loopback') last?.allowance.chat.forgetAnnouncements();
    return (
      last?.allowance ?? {
        chat: new ChatLimit(clock, limits),
        work: new RateLimit(clock, limits.workBurstMs, limits.workMsPerSecond),
      }
    );
  }

  /** Keeps a closed connection's allowance in case it reconnects, and discards those that have refilled. */
  putBack(identity: Identity, allowance: Allowance): void {
    this.unused = [...this.unused, { identity, allowance }].filter((one) => !this.isRecovered(one.allowance));
  }

  private isRecovered({ chat, work }: Allowance): boolean {
    return chat.isRecovered && work.available === this.limits.workBurstMs;
  }
}
