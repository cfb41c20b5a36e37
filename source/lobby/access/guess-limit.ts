import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { RateLimit } from './rate-limit.ts';

/** A rate limit on wrong passwords or codes. Guesses are counted by network address, so reconnecting earns no more. */
export class GuessLimit {
  private readonly byAddress = new Map<string, RateLimit>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, 'guesses' | 'lockoutMs'>,
  ) {}

  /** Returns whether a network address has used up its allowance of wrong guesses. */
  isLockedOut(address: string): boolean {
    return (this.byAddress.get(address)?.available ?? this.limits.guesses) < 1;
  }

  /**
   * Records that a wrong password or code came from an address. Wrong guesses expire over time, so this also frees the
   * records of addresses whose wrong guesses have all expired.
   */
  countWrongGuess(address: string): void {
    const { guesses, lockoutMs } = this.limits;
    for (const [other, limit] of this.byAddress) if (limit.available === guesses) this.byAddress.delete(other);
    const limit = this.byAddress.get(address) ?? new RateLimit(this.clock, guesses, (guesses * 1000) / lockoutMs);
    limit.spend(1);
    this.byAddress.set(address, limit);
  }
}
