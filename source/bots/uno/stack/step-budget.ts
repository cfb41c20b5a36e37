const STEPS_BETWEEN_PAUSES = 32;

/** A limit on work, counted in steps so that a result never depends on the speed of the machine. */
export class StepBudget {
  /** The steps taken so far. */
  used = 0;
  private pausedAt = 0;

  constructor(private readonly allowed: number) {}

  /** Whether it is used up. */
  get isSpent(): boolean {
    return this.used >= this.allowed;
  }

  /** Counts some steps, and says whether it is time for a pause. */
  spend(steps: number): boolean {
    this.used += steps;
    if (this.used - this.pausedAt < STEPS_BETWEEN_PAUSES) return false;
    this.pausedAt = this.used;
    return true;
  }
}
