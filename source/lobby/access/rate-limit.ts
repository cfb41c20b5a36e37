import { clamp } from '../../core/lists.ts';
import type { Clock } from '../clock.ts';

/** A token bucket: a burst that may be spent at once, and is earned back at a steady rate. */
export class RateLimit {
  private left = this.burst;
  private checked = this.clock.now();

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  /** How much may be spent now. */
  get available(): number {
    const now = this.clock.now();
    // The lower bound is for a clock that has been set back.
    this.left = clamp(this.left + ((now - this.checked) / 1000) * this.perSecond, this.left, this.burst);
    this.checked = now;
    return this.left;
  }

  /** Spends an amount if there is that much, and says whether there was. */
  spend(amount: number): boolean {
    const isAllowed = this.available >= amount;
    if (isAllowed) this.left -= amount;
    return isAllowed;
  }

  /** Spends an amount even if there is less, and gives the milliseconds until any debt has been earned back. */
  overspend(amount: number): number {
    this.left = this.available - amount;
    return Math.max(0, (-this.left * 1000) / this.perSecond);
  }
}
