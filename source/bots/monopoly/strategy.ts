import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { Offer } from '../../games/monopoly/model/effects.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Advice } from '../advisor.ts';
import type { Demands } from './classic/appraisal.ts';

/** A Monopoly move, and why it is made. */
export type MonopolyAdvice = Advice<MonopolyAction>;

/** The judgements in which the levels differ. The advisor turns them into legal moves. */
export interface Strategy {
  /** Buys the deed that the seat has landed on, passes, or raises cash towards it. */
  purchase(table: Table, seat: number, deed: BuyableSquare, random: Random): MonopolyAdvice;
  /** The most to bid for a deed. Whatever is above the seat's cash comes from mortgaging deeds outside its sets. */
  bidLimit(table: Table, seat: number, deed: BuyableSquare, random: Random): number;
  /** The next step of building or lifting in this turn, if there is one. */
  improve(table: Table, seat: number, random: Random): MonopolyAdvice | null;
  /** Whether to stay in jail for as long as the dice allow. */
  staysInJail(table: Table, seat: number): boolean;
  /** What it asks of a trade. */
  readonly demands: Demands;
  /** A level without this makes no offers. */
  readonly offering?: {
    /** Once in how many rounds it may approach another bot. */
    readonly waitForBot: number;
    /** The swaps that it thinks of offering to some other seats. */
    ideas(table: Table, seat: number, others: readonly number[]): Offer[];
  };
}
