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

/**
 * A bot demands more from a trade that leaves its trading partner ahead of the bot in win probability. The bot ignores
 * this much of the partner's lead.
 */
const SMALL_LEAD = 0.08;

/**
 * A bot refuses any trade in which it sells deeds for their mortgage value or less. To force the refusal, the bot
 * scores such a trade as if its own win probability fell by this much.
 */
const MIN_LOSS = 0.05;

/**
 * The conditions on which a bot accepts a trade. Two of the conditions raise the bot's price above what the bot thinks
 * is fair. Those two are fractions of the total face value of the deeds in the trade.
 */
export interface Demands {
  /** The bot's minimum gain in win probability from a trade, as a fraction of its partner's gain. */
  readonly minGainShare: number;
  /**
   * How reluctant a bot is to help a trading partner who would be ahead after the trade. The partner's lead in win
   * probability is multiplied by this number and added to `minGainShare`.
   */
  readonly leaderPenalty: number;
  /**
   * Extra cash that a bot demands in a trade with a human, who may have spotted an error in the bot's evaluation.
   * Waived for other bots, which evaluate in the same way, and for a swap that gives both sides a complete colour set.
   */
  readonly safetyMargin: number;
  /** Extra cash that a bot demands for each recent offer or price request from a partner who keeps haggling. */
  readonly hagglingSurcharge: number;
  /**
   * How much win probability a bot is willing to lose, in an even game, on a trade that completes a colour set for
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

/**
 * The conditions that a trade must meet for a bot to propose the trade itself. A bot is wary of a rival's offer,
 * because the rival chose the deeds to suit themselves. Here the bot chooses the deeds, so the conditions are lenient.
 */
export const OWN_OFFER_DEMANDS: Demands = {
  minGainShare: 0.25,
  leaderPenalty: 0,
  safetyMargin: 0,
  hagglingSurcharge: 0,
  setSwapBonus: 0.02,
};

/**
 * Works out how a trade would change each trader's win probability. The deeds and jail cards in the trade are fixed,
 * but the caller can try different prices. The price is the cash that the proposer pays to the other trader.
 */
export class Appraisal {
  /** The trade offer with its cash removed. */
  readonly swap: Offer;
  /**
   * The game's public state as it would be if the traders swapped the deeds and jail cards but paid each other no cash.
   */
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
    // Bots give a bonus to a trade that completes a colour set for each trader. Every deed in the trade must end up in
    // a complete set, or else a player could add unrelated deeds to the trade and get those deeds cheaply.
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
    // A bot never sells deeds to a player for their mortgage value or less, because the bank would pay as much. Judging
    // by win probability alone would miss this, since that probability barely moves once a game is nearly decided.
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

  /**
   * Adds up how much the two traders' win probabilities would rise if they made the trade with no cash. Both traders
   * can gain, at the expense of the other players. If the total is not positive, probably no price would suit both
   * traders.
   */
  jointGain(demands: Demands): number {
    const { from, to } = this.swap;
    const chances = this.chancesAt(0);
    const gainOf = (seat: number): number =>
      at(chances, seat) - at(this.before, seat) + this.setSwapBonusOf(seat, demands);
    return gainOf(from) + gainOf(to);
  }

  /**
   * Returns the bonus, in win probability, that a bot gives to a trade that completes a colour set for each trader. A
   * trade that breaks up one of the bot's sets gets an equal penalty. Without the penalty, the bot would pay extra to
   * complete a set and then sell the set back for less, and a player could repeat that until the bot had no cash.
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
