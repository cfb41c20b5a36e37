import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { EffectOf, Offer } from '../../games/monopoly/model/effects.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Advice } from '../advisor.ts';
import type { Style } from './styles.ts';
import type { Demands, Partner } from './trade/demands.ts';

/** A Monopoly action that a bot has chosen, with the explanation to show as a hint. */
export type MonopolyAdvice = Advice<MonopolyAction>;

/** The decisions in which the Monopoly bots differ. Code shared by all levels turns them into legal actions. */
export interface Strategy {
  readonly style: Style;
  /** Decides whether to buy the deed that the seat has landed on, pass, or first raise cash for the purchase. */
  purchase(table: Table, seat: number, deed: BuyableSquare, random: Random): MonopolyAdvice;
  /** Returns the highest bid for a deed. Any amount above the seat's cash is raised by mortgaging spare deeds. */
  bidLimit(table: Table, seat: number, deed: BuyableSquare, random: Random): number;
  /** Returns the next step towards building or unmortgaging in this turn, or null if the bot has finished. */
  improve(table: Table, seat: number, random: Random): MonopolyAdvice | null;
  /** Whether the bot prefers to stay in jail, instead of paying the fine or using a card. */
  staysInJail(table: Table, seat: number): boolean;
  /** Chooses a square after the speed die's Bus or three of a kind. */
  destination(table: Table, choice: EffectOf<'destination'>, random: Random): MonopolyAdvice;
  /** The conditions that another player's trade offer must meet for the bot to accept it. */
  readonly demands: Readonly<Record<Partner, Demands>>;
  /** The conditions that an exchange must meet if the bot thought of it. */
  readonly pitchDemands: Readonly<Record<Partner, Demands>>;
  /** How the bot proposes trades. Undefined for a bot level that never proposes any. */
  readonly offering?: {
    /** The number of rounds between trade offers to a person, and to another bot. */
    readonly intervals: Readonly<Record<Partner, number>>;
    /** The least rise in the bot's win probability, given the present one, for which it makes an offer. */
    minGain(chance: number): number;
    /** Returns the exchanges of deeds, not yet priced, that the bot considers offering to the seats in `others`. */
    ideas(table: Table, seat: number, others: readonly number[]): Offer[];
  };
}
