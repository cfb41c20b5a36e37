const STEPS_BETWEEN_PAUSES = 32;

/** A limit on a search, counted in steps instead of time, so that results never depend on the machine's speed. */
export class StepBudget {
  /** The number of search steps taken so far. */
  used = 0;
  private pausedAt = 0;

  constructor(private readonly allowed: number) {}

  /** Whether the search has used all the steps in its budget. */
  get isSpent(): boolean {
    return this.used >= this.allowed;
  }

  /** Counts steps towards a search's limit, and returns whether the search should yield so that other work can run. */
  spend(steps: number): boolean {
    this.used += steps;
    if (this.used - this.pausedAt < STEPS_BETWEEN_PAUSES) return false;
    this.pausedAt = this.used;
    return true;
  }
}
