import { Histogram, type HistogramData } from '../bots/statistics.ts';
import { at } from '../core/lists.ts';

/** A win is counted in this many parts, which up to ten winners divide. Whole numbers add up alike in any order. */
const WIN_PARTS = 2520;
const HISTOGRAMS = ['lengths', 'rounds', 'landings', 'scores', 'pars', 'overPar'] as const;

/** A tally without its methods, as it arrives from another thread. */
export type TallyData = Pick<Tally, 'unfinished' | 'winParts'> & Record<(typeof HISTOGRAMS)[number], HistogramData>;

/** The figures of some simulated games. They do not depend on the order in which games or other tallies are added. */
export class Tally {
  /** Games that were called off or given up. Nobody wins those. */
  unfinished = 0;
  /** By bot, in the order given. */
  readonly winParts: number[];
  readonly lengths = new Histogram();
  /** For games that have them: rounds played, and the squares landed on. */
  readonly rounds = new Histogram();
  readonly landings = new Histogram();
  /** For a puzzle: the scores, the pars that were settled, and how far over those the scores were. */
  readonly scores = new Histogram();
  readonly pars = new Histogram();
  readonly overPar = new Histogram();

  constructor(bots: number) {
    this.winParts = Array<number>(bots).fill(0);
  }

  /** How many games have been counted. */
  get games(): number {
    return this.lengths.size;
  }

  /** How many moves they had in all. */
  get moves(): number {
    return this.lengths.total;
  }

  /** The wins of each bot. A shared win is split. */
  get wins(): number[] {
    return this.winParts.map((parts) => parts / WIN_PARTS);
  }

  /** Splits one win among these bots. */
  addWin(bots: readonly number[]): void {
    for (const bot of bots) this.winParts[bot] = at(this.winParts, bot) + WIN_PARTS / bots.length;
  }

  /** Counts the score of a puzzle, and its par if that was settled. */
  addScore(score: number, par: number | null): void {
    this.scores.add(score);
    if (par === null) return;
    this.pars.add(par);
    this.overPar.add(score - par);
  }

  /** Adds the games of another tally. */
  merge(other: TallyData): void {
    this.unfinished += other.unfinished;
    for (const [bot, parts] of other.winParts.entries()) this.winParts[bot] = at(this.winParts, bot) + parts;
    for (const name of HISTOGRAMS) this[name].merge(other[name]);
  }
}
