/** The time that a person needs to notice that a button has changed. The second tap of a double tap comes sooner. */
export const GLANCE_MS = 400;

/** The time that a person needs to read a line of text. A key that is held down starts to repeat sooner. */
export const READING_MS = 750;

/** Inputs less than this far apart count as one burst, such as from a key that is held down or pressed repeatedly. */
const RUN_GAP_MS = 500;

/** The limit on remembered values, which is far more than a game shows in the few seconds that callers look back. */
const MAX_KEPT = 128;

/**
 * A record of what a player has recently been shown, and when. Front ends use the record to tell whether an input
 * responds to what is on screen, or was meant for something shown earlier. Times are in milliseconds, on one clock.
 */
export class Exposure<Shown> {
  private readonly shown: { readonly value: Shown; readonly since: number }[] = [];
  private lastRefusal = Number.NEGATIVE_INFINITY;

  /** The time at which the value currently on screen was first shown. */
  get since(): number {
    return this.shown.at(-1)?.since ?? Number.NEGATIVE_INFINITY;
  }

  /** Records that a new value has replaced the one on screen. */
  show(value: Shown, now: number): void {
    this.shown.push({ value, since: now });
    this.shown.splice(0, this.shown.length - MAX_KEPT);
  }

  /** Returns the value that was on screen at a given time, followed by every value shown since. */
  shownSince(time: number): Shown[] {
    const first = this.shown.findLastIndex(({ since }) => since <= time);
    return this.shown.slice(Math.max(0, first)).map(({ value }) => value);
  }

  /**
   * Returns whether an input came at least `neededMs` after the current value appeared. If the first input of a rapid
   * burst came too soon, the rest of the burst is rejected too.
   */
  admits(inputTime: number, neededMs: number): boolean {
    const isAdmitted =
      inputTime - this.since >= neededMs && inputTime - this.lastRefusal >= Math.min(neededMs, RUN_GAP_MS);
    if (!isAdmitted) this.lastRefusal = inputTime;
    return isAdmitted;
  }
}
