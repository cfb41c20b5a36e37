/** The time that a person needs to notice that a button has changed. The second tap of a double tap comes sooner. */
export const GLANCE_MS = 400;

/** The time that a person needs to read a line of text. It is longer than a keyboard's delay before auto-repeat. */
export const READING_MS = 750;

/** Key presses less than this many milliseconds apart count as one burst, as when a key is held down or hammered. */
const RUN_GAP_MS = 500;

/** The number of past screen contents to remember, which is ample because callers look back only a few seconds. */
const MAX_KEPT = 128;

/**
 * A history of what a player has recently been shown, and when. User interfaces use it to tell whether an input
 * responds to what is on screen, or was meant for something shown earlier. Times are in milliseconds, on one clock.
 */
export class Exposure<Shown> {
  private readonly shown: { readonly value: Shown; readonly since: number }[] = [];
  private lastRefusal = Number.NEGATIVE_INFINITY;

  /** The time at which the player was first shown what is currently on screen. */
  get since(): number {
    return this.shown.at(-1)?.since ?? Number.NEGATIVE_INFINITY;
  }

  /** Records that the player is being shown something new, such as a different prompt. */
  show(value: Shown, now: number): void {
    this.shown.push({ value, since: now });
    this.shown.splice(0, this.shown.length - MAX_KEPT);
  }

  /** Returns the values recorded by `show`, oldest first, starting with the value that was on screen at `time`. */
  shownSince(time: number): Shown[] {
    const first = this.shown.findLastIndex(({ since }) => since <= time);
    return this.shown.slice(Math.max(0, first)).map(({ value }) => value);
  }

  /**
   * Returns whether to accept a key press or other input. The screen's current content must have been visible for at
   * least `neededMs`. Once an input is rejected, so are any that follow in quick succession, as when a key is held
   * down.
   */
  admits(inputTime: number, neededMs: number): boolean {
    const isAdmitted =
      inputTime - this.since >= neededMs && inputTime - this.lastRefusal >= Math.min(neededMs, RUN_GAP_MS);
    if (!isAdmitted) this.lastRefusal = inputTime;
    return isAdmitted;
  }
}
