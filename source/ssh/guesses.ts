import { Allowance } from './allowance.ts';

/** Counts each address's wrong guesses, so that reconnecting buys no more of them. */
export class Guesses {
  private readonly allowances = new Map<string, Allowance>();
  private readonly most: number;
  private readonly perSecond: number;

  constructor(most: number, withinMs: number) {
    this.most = most;
    this.perSecond = (most * 1000) / withinMs;
  }

  /** Whether an address has used up its guesses for now. */
  isLockedOut(address: string): boolean {
    return (this.allowances.get(address)?.available ?? this.most) < 1;
  }

  /** Notes a wrong guess, and forgets the addresses that have earned all theirs back. */
  miss(address: string): void {
    for (const [other, allowance] of this.allowances)
      if (allowance.available === this.most) this.allowances.delete(other);
    const allowance = this.allowances.get(address) ?? new Allowance(this.most, this.perSecond);
    allowance.spend(1);
    this.allowances.set(address, allowance);
  }
}
