import { clamp } from '../../core/lists.ts';
import type { Clock } from '../clock.ts';

/** A token-bucket rate limiter, which allows a burst of tokens at once and refills at a steady rate. */
export class RateLimit {
  private left = this.burst;
  private checked = this.clock.now();

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  /** The number of tokens that are in the rate limiter's bucket now. */
  get available(): number {
    const now = this.clock.now();
    // If the system clock is set back, the elapsed time is negative. Clamp the result so that no tokens are lost.
    this.left = clamp(this.left + ((now - this.checked) / 1000) * this.perSecond, this.left, this.burst);
    this.checked = now;
    return this.left;
  }

  /** Takes tokens from the rate limiter's bucket if it holds enough, and returns whether it did. */
  spend(amount: number): boolean {
    const isAllowed = this.available >= amount;
    if (isAllowed) this.left -= amount;
    return isAllowed;
  }

  /** Takes tokens even if the rate limiter has too few, and returns the milliseconds until it is out of debt. */
  overspend(amount: number): number {
    this.left = this.available - amount;
    return Math.max(0, (-this.left * 1000) / this.perSecond);
  }
}
