import { at } from '../core/lists.ts';
import { Histogram, type HistogramData } from './statistics.ts';

/** A win is counted as this many parts, so that it divides exactly among up to ten tied winners. */
const WIN_PARTS = 2520;
const HISTOGRAMS = ['lengths', 'rounds', 'landings', 'scores', 'pars', 'overPar'] as const;

/** A tally of simulated games without its methods, as it arrives from a worker thread. */
export type TallyData = Pick<Tally, 'unfinished' | 'winParts'> & Record<(typeof HISTOGRAMS)[number], HistogramData>;

/** The statistics of a set of simulated games. Totals do not depend on the order in which games are added. */
export class Tally {
  /** The number of simulated games that were called off or given up, and so have no winner. */
  unfinished = 0;
  /** Each bot's wins, in the simulation's order of bots, times `WIN_PARTS` so that shared wins stay whole numbers. */
  readonly winParts: number[];
  readonly lengths = new Histogram();
  /** Histograms of the rounds played and of the squares landed on, for games that are played on a track. */
  readonly rounds = new Histogram();
  readonly landings = new Histogram();
  /** For solitaires: histograms of the bot's scores, the best possible scores, and their differences. */
  readonly scores = new Histogram();
  readonly pars = new Histogram();
  readonly overPar = new Histogram();

  constructor(bots: number) {
    this.winParts = Array<number>(bots).fill(0);
  }

  /** The number of simulated games that have been tallied. */
  get games(): number {
    return this.lengths.size;
  }

  /** The total number of moves in all the tallied games. */
  get moves(): number {
    return this.lengths.total;
  }

  /** Each bot's number of wins. A shared win is split equally among its winners. */
  get wins(): number[] {
    return this.winParts.map((parts) => parts / WIN_PARTS);
  }

  /** Records one win, split equally among the given bots. */
  addWin(bots: readonly number[]): void {
    for (const bot of bots) this.winParts[bot] = at(this.winParts, bot) + WIN_PARTS / bots.length;
  }

  /** Records a solitaire's score, and its par if the solver found the exact par. */
  addScore(score: number, par: number | null): void {
    this.scores.add(score);
    if (par === null) return;
    this.pars.add(par);
    this.overPar.add(score - par);
  }

  /** Adds the games of another tally to this one. */
  merge(other: TallyData): void {
    this.unfinished += other.unfinished;
    for (const [bot, parts] of other.winParts.entries()) this.winParts[bot] = at(this.winParts, bot) + parts;
    for (const name of HISTOGRAMS) this[name].merge(other[name]);
  }
}
