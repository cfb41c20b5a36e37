/** A burst that may be spent at once, and is earned back at a steady rate. */
export class Allowance {
  private readonly burst: number;
  private readonly perSecond: number;
  private left: number;
  private checked = performance.now();

  constructor(burst: number, perSecond: number) {
    this.burst = burst;
    this.perSecond = perSecond;
    this.left = burst;
  }

  /** How much may be spent now. */
  get available(): number {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.checked) / 1000) * this.perSecond);
    this.checked = now;
    return this.left;
  }

  /** Spends an amount if there is that much, and says whether there was. */
  spend(amount: number): boolean {
    const isAllowed = this.available >= amount;
    if (isAllowed) this.left -= amount;
    return isAllowed;
  }
}
