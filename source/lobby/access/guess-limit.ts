import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { RateLimit } from './rate-limit.ts';

/** Counts each address's wrong guesses, so that reconnecting buys no more of them. */
export class GuessLimit {
  private readonly byAddress = new Map<string, RateLimit>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, 'guesses' | 'lockoutMs'>,
  ) {}

  /** Whether an address has used up its guesses for now. */
  isLockedOut(address: string): boolean {
    return (this.byAddress.get(address)?.available ?? this.limits.guesses) < 1;
  }

  /** Notes a wrong guess, and forgets the addresses that have earned all theirs back. */
  miss(address: string): void {
    const { guesses, lockoutMs } = this.limits;
    for (const [other, limit] of this.byAddress) if (limit.available === guesses) this.byAddress.delete(other);
    const limit = this.byAddress.get(address) ?? new RateLimit(this.clock, guesses, (guesses * 1000) / lockoutMs);
    limit.spend(1);
    this.byAddress.set(address, limit);
  }
}
