import { range } from '../core/lists.ts';
import { DAY_MS, utcDate } from '../match/seeds.ts';
import type { Entry, GameEntry, PuzzleEntry } from './entries.ts';

/** The first attempts at each date's deal of Uno Stack and Monopoly puzzle, and the streak that they make. */
export class DailyRecord {
  readonly deals = new Map<string, GameEntry>();
  readonly puzzles = new Map<string, PuzzleEntry>();
  /** The dates on which the deal was solved without a bot, or the puzzle was answered, rightly or not. */
  private readonly days = new Set<string>();

  /** `entries` are the oldest first. Earlier releases did not mark repeat attempts, so the first to finish counts. */
  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const { daily } = entry;
      if (daily === null) continue;
      if (entry.type === 'puzzle') {
        if (!this.puzzles.has(daily)) this.puzzles.set(daily, entry);
        this.days.add(daily);
      } else if (!entry.marks.retried && !this.deals.has(daily)) {
        this.deals.set(daily, entry);
        if (drawsIn(entry) !== null && !entry.marks.botPlayed) this.days.add(daily);
      }
    }
  }

  /** The longest run of consecutive days that count. */
  get bestStreak(): number {
    const streaks = new Map<string, number>();
    for (const day of [...this.days].sort()) streaks.set(day, (streaks.get(daysBefore(day, 1)) ?? 0) + 1);
    return Math.max(0, ...streaks.values());
  }

  /** Returns how many consecutive days count, ending on a date or the day before. */
  streakOn(date: string): number {
    const first = Number(!this.days.has(date));
    let streak = 0;
    while (this.days.has(daysBefore(date, first + streak))) streak++;
    return streak;
  }

  /** Returns the last few days up to a date, the earliest first, and whether each counts. */
  daysUpTo(date: string, count: number): { readonly date: string; readonly isDone: boolean }[] {
    return range(count)
      .map((day) => daysBefore(date, count - 1 - day))
      .map((day) => ({ date: day, isDone: this.days.has(day) }));
  }
}

/** Returns a solitaire's score, which is the number of cards drawn, or null if the player gave up. */
export function drawsIn({ winners, standings }: GameEntry): number | null {
  return winners.length > 0 ? (standings[0]?.points ?? 0) : null;
}

/** Returns the number of days from 1970 to a `YYYY-MM-DD` date. */
export function dayNumberOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

function daysBefore(date: string, days: number): string {
  return utcDate(Date.parse(date) - days * DAY_MS);
}
