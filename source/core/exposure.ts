/** How long it takes to notice that a button has changed. A double tap is quicker. */
export const GLANCE_MS = 400;

/** How long it takes to read a line. A key that is held down begins to repeat sooner. */
export const READING_MS = 750;

/** Inputs that follow one another more closely than this are one run, as from a key that is held or hammered. */
const RUN_GAP_MS = 500;

/** Far more than a game shows in the few seconds that are ever asked about. */
const MAX_KEPT = 128;

/**
 * What has lately been shown to a player, and since when. Every front end asks this whether an input answers what is
 * shown now, or was already on its way for something else. Times are in milliseconds, on any one clock.
 */
export class Exposure<Shown> {
  private readonly shown: { readonly value: Shown; readonly since: number }[] = [];
  private lastRefusal = Number.NEGATIVE_INFINITY;

  /** Since when the latest thing has been shown. */
  get since(): number {
    return this.shown.at(-1)?.since ?? Number.NEGATIVE_INFINITY;
  }

  /** Notes that something has taken the place of what was shown. */
  show(value: Shown, now: number): void {
    this.shown.push({ value, since: now });
    this.shown.splice(0, this.shown.length - MAX_KEPT);
  }

  /** All that has been shown from some time on, the oldest first. It begins with what was showing at that time. */
  from(time: number): Shown[] {
    const first = this.shown.findLastIndex(({ since }) => since <= time);
    return this.shown.slice(Math.max(0, first)).map(({ value }) => value);
  }

  /** Whether an input came late enough to answer the latest thing. A run of inputs that began too soon is refused whole. */
  admits(inputTime: number, neededMs: number): boolean {
    const isAdmitted =
      inputTime - this.since >= neededMs && inputTime - this.lastRefusal >= Math.min(neededMs, RUN_GAP_MS);
    if (!isAdmitted) this.lastRefusal = inputTime;
    return isAdmitted;
  }
}
