// Trade evaluation for all Monopoly bots, by the change in both sides' win probabilities. Two players who trade gain at
// the expense of the others, so a bot that accepted any gain, however small, would leave nearly all the benefit to its
// partner. A bot therefore demands a gain in proportion to its partner's.

import type { Level } from '../../../core/game/config.ts';
import { at } from '../../../core/lists.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import {
  deedsIn,
  mortgageValueOf,
  recentOfferCount,
  reverseOffer,
  withPrice,
} from '../../../games/monopoly/trade/offers.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { chancesOf, Evaluator } from '../evaluator/evaluator.ts';
import { cashOf, isInWholeSet } from '../shared/position.ts';

/** A player may send a bot this many offers and price requests in a short time before the bot raises its prices. */
const FREE_APPROACHES = 4;

/** A bot does not treat its trading partner as the leader until the partner is this far ahead in win probability. */
const SMALL_LEAD = 0.08;

/** The loss of win probability assumed for a sale of deeds at no more than their mortgage value. */
const MIN_LOSS = 0.05;

/** The conditions on which a bot accepts a trade. Extra cash is given as a fraction of the deeds' total price. */
export interface Demands {
  /** The bot's minimum gain in win probability from a trade, as a fraction of its partner's gain. */
  readonly minGainShare: number;
  /** How steeply the gain that a bot demands from a trade rises with the lead that the trade leaves its partner. */
  readonly leaderPenalty: number;
  /**
   * Extra cash that a bot demands in a trade with a human, who may have spotted an error in the bot's evaluation.
   * Waived for other bots, which evaluate in the same way, and for a swap that gives both sides a complete colour set.
   */
  readonly safetyMargin: number;
  /** Extra cash that a bot demands for each recent offer or price request from a partner who keeps haggling. */
  readonly hagglingSurcharge: number;
  /**
   * The win probability that a bot will give up, when its chances are 50%, for a trade that completes a colour set for
   * both sides. Two-player games are zero-sum, so without this concession they would have no trades.
   */
  readonly setSwapBonus: number;
}

/** The conditions on which each bot level accepts a trade that another player proposes. */
export const DEMANDS: Readonly<Record<Level, Demands>> = {
  easy: { minGainShare: 0.5, leaderPenalty: 4, safetyMargin: 0.05, hagglingSurcharge: 0.03, setSwapBonus: 0.1 },
  normal: { minGainShare: 1, leaderPenalty: 14, safetyMargin: 0.25, hagglingSurcharge: 0.05, setSwapBonus: 0.1 },
  hard: { minGainShare: 1.4, leaderPenalty: 14, safetyMargin: 0.35, hagglingSurcharge: 0.05, setSwapBonus: 0.11 },
};

/** The conditions that a bot's own trade offers must meet. They are lenient, as no rival picked the deeds. */
export const OWN_OFFER_DEMANDS: Demands = {
  minGainShare: 0.25,
  leaderPenalty: 0,
  safetyMargin: 0,
  hagglingSurcharge: 0,
  setSwapBonus: 0.02,
};

/** Evaluates a trade's deeds and jail cards for either side at any price. The price is paid by the proposer. */
export class Appraisal {
  /** The trade offer with its cash removed. */
  readonly swap: Offer;
  /** The game's public state after the deeds and jail cards change hands, but before the price is paid. */
  readonly after: Table;
  private readonly evaluator: Evaluator;
  private readonly stake: number;
  private readonly isSwapOfSets: boolean;

  constructor(
    readonly table: Table,
    offer: Offer,
    /** Each seat's win probability if the trade does not happen. */
    readonly before: readonly number[] = chancesOf(table),
  ) {
    this.swap = withPrice(offer, 0);
    this.after = afterTrade(table, this.swap);
    this.evaluator = new Evaluator(this.after);
    this.stake = faceValueOf(table, this.swap.give) + faceValueOf(table, this.swap.get);
    // Bots favour swaps that complete sets for both sides, unless other deeds were slipped in to get them cheaply.
    this.isSwapOfSets =
      this.setsGainedBy(offer.from) > 0 &&
      this.setsGainedBy(offer.to) > 0 &&
      deedsIn(offer).every((square) => isInWholeSet(this.after, deedAt(this.after.squares, square)));
  }

  /** Returns the most that a seat can pay in the trade: its cash after interest on mortgaged deeds it receives. */
  cashLeftFor(seat: number): number {
    return cashOf(this.after, seat);
  }

  /** Returns the net number of complete colour sets that a seat gains from the trade. */
  setsGainedBy(seat: number): number {
    const { give, get } = this.swapFrom(seat);
    return wholeSetsAmong(this.after, get) - wholeSetsAmong(this.table, give);
  }

  /**
   * Returns each seat's win probability after the trade at a given price. A Get Out of Jail card is valued at half the
   * jail fine, because the saving comes only later.
   */
  chancesAt(price: number): number[] {
    const { from, to, give, get } = this.swap;
    const cards = ((give.cards - get.cards) * this.table.rules.jailFine) / 2;
    return this.evaluator.chances({ from, to, amount: price + cards });
  }

  /** Returns a seat's gain in win probability from the trade, minus the gain it demands. A bot accepts if positive. */
  surplusOf(seat: number, price: number, demands: Demands): number {
    const isReceiver = seat === this.swap.to;
    const { to: partner, give, get } = this.swapFrom(seat);
    // Never sell deeds for their mortgage value or less. In a nearly decided game, win probability can hide that loss.
    if (isEmptySide(get) && (isReceiver ? price : -price) <= mortgageValueOf(this.table, give)) return -MIN_LOSS;
    const haggling =
      demands.hagglingSurcharge * Math.max(0, recentOfferCount(this.table, partner, seat) - FREE_APPROACHES);
    const isSafe = this.isSwapOfSets || at(this.table.players, partner).bot;
    const margin = this.stake * ((isSafe ? 0 : demands.safetyMargin) + haggling);
    const chances = this.chancesAt(isReceiver ? price - margin : price + margin);
    const lead = at(chances, partner) - Math.max(at(chances, seat), 1 / this.evaluator.seats.length) - SMALL_LEAD;
    const share = demands.minGainShare + demands.leaderPenalty * Math.max(0, lead);
    const gain = at(chances, seat) - at(this.before, seat) + this.setSwapBonusOf(seat, demands);
    return gain - share * Math.max(0, at(chances, partner) - at(this.before, partner));
  }

  /** Returns both traders' total gain in win probability, ignoring cash. Without a gain, a deal is unlikely. */
  jointGain(demands: Demands): number {
    const { from, to } = this.swap;
    const chances = this.chancesAt(0);
    const gainOf = (seat: number): number =>
      at(chances, seat) - at(this.before, seat) + this.setSwapBonusOf(seat, demands);
    return gainOf(from) + gainOf(to);
  }

  /**
   * Returns the win probability that a bot adds to the value of a trade that completes colour sets. Breaking up a set
   * subtracts as much, or else a player could drain a bot's cash with two trades that undo each other.
   */
  private setSwapBonusOf(seat: number, { setSwapBonus }: Demands): number {
    const own = at(this.before, seat);
    const sign = this.isSwapOfSets ? 1 : -Number(this.setsGainedBy(seat) < 0);
    return sign * setSwapBonus * 4 * own * (1 - own);
  }

  private swapFrom(seat: number): Offer {
    return seat === this.swap.from ? this.swap : reverseOffer(this.swap);
  }
}

function wholeSetsAmong(table: Table, { deeds }: TradeSide): number {
  const whole = deeds.map((square) => deedAt(table.squares, square)).filter((deed) => isInWholeSet(table, deed));
  return whole.filter((deed) => whole.find(({ set }) => set.includes(deed.index)) === deed).length;
}
