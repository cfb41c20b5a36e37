// How every bot judges a trade: by what it does to the chances of both sides. Two players who trade gain at the cost of
// the others, so a bot that took any gain at all would leave nearly the whole of that to its partner. It asks for a share.

import { at } from '../../../core/lists.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { creditOn, deedsIn, hagglingOf, reversed, withPrice } from '../../../games/monopoly/trade/offers.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { chancesOf, Evaluator } from '../evaluator/evaluator.ts';
import { cashOf, isInWholeSet } from '../shared/position.ts';

/** So many offers and questions in a short time are ordinary talk, and not yet haggling. */
const FREE_APPROACHES = 4;

/** A partner who is ahead by less than this chance is not yet the leader. */
const SMALL_LEAD = 0.08;

/** What a trade counts as losing when it is refused without an estimate. */
const MIN_LOSS = 0.05;

/** What a bot asks of a trade. Cash is counted as a share of the price of all the deeds that change hands. */
export interface Demands {
  /** The least that it must gain, as a share of what its partner gains. */
  readonly share: number;
  /** How steeply that share rises with the lead that its partner would have. */
  readonly lead: number;
  /**
   * The cash that it wants on top from a person, who may have seen where its estimate is wrong. Another bot has the same
   * estimate, and a swap that gives both sides a set is plain enough.
   */
  readonly margin: number;
  /** The cash that it wants for each round of haggling. */
  readonly haggling: number;
  /** The chance that it gives up in an even game for a swap of sets. Without it, two players would never trade. */
  readonly goodwill: number;
}

/** The deeds and cards of an offer, which can be judged for either side at any price. A price is paid by the offer's maker. */
export class Appraisal {
  readonly swap: Offer;
  /** The table after the trade, but for its cash. */
  readonly after: Table;
  private readonly evaluator: Evaluator;
  private readonly stake: number;
  private readonly isSwapOfSets: boolean;

  constructor(
    readonly table: Table,
    offer: Offer,
    /** Everyone's chance without the trade. */
    readonly before: readonly number[] = chancesOf(table),
  ) {
    this.swap = withPrice(offer, 0);
    this.after = afterTrade(table, this.swap);
    this.evaluator = new Evaluator(this.after);
    this.stake = faceValueOf(table, this.swap.give) + faceValueOf(table, this.swap.get);
    // Other deeds could be slipped through on the easy terms of such a swap, so it must have none.
    this.isSwapOfSets =
      this.setsGainedBy(offer.from) > 0 &&
      this.setsGainedBy(offer.to) > 0 &&
      deedsIn(offer).every((square) => isInWholeSet(this.after, deedAt(this.after.squares, square)));
  }

  /** What a side has after the interest on what it gets, and so the most that it can pay. */
  cashLeftFor(seat: number): number {
    return cashOf(this.after, seat);
  }

  /** How many more whole sets a side ends up with than it had. */
  setsGainedBy(seat: number): number {
    const { give, get } = this.swapFrom(seat);
    return wholeSetsAmong(this.after, get) - wholeSetsAmong(this.table, give);
  }

  /** Everyone's chance after the trade. A jail card counts for half the fine, which it saves only some day. */
  chancesAt(price: number): number[] {
    const { from, to, give, get } = this.swap;
    const cards = ((give.cards - get.cards) * this.table.rules.jailFine) / 2;
    return this.evaluator.chances({ from, to, amount: price + cards });
  }

  /** By how much of a chance the trade beats a side's demands. It takes the trade if this is above zero. */
  surplusOf(seat: number, price: number, demands: Demands): number {
    const isReceiver = seat === this.swap.to;
    const { to: partner, give, get } = this.swapFrom(seat);
    // The estimate can be too flat to see that the bank would give more, as in a game that is all but decided.
    if (isEmptySide(get) && (isReceiver ? price : -price) <= creditOn(this.table, give)) return -MIN_LOSS;
    const haggling = demands.haggling * Math.max(0, hagglingOf(this.table, partner, seat) - FREE_APPROACHES);
    const isSafe = this.isSwapOfSets || at(this.table.players, partner).bot;
    const margin = this.stake * ((isSafe ? 0 : demands.margin) + haggling);
    const chances = this.chancesAt(isReceiver ? price - margin : price + margin);
    const lead = at(chances, partner) - Math.max(at(chances, seat), 1 / this.evaluator.seats.length) - SMALL_LEAD;
    const share = demands.share + demands.lead * Math.max(0, lead);
    const gain = at(chances, seat) - at(this.before, seat) + this.goodwillOf(seat, demands);
    return gain - share * Math.max(0, at(chances, partner) - at(this.before, partner));
  }

  /** What both sides together gain before any cash is paid. Where that is nothing, no price is likely to suit them both. */
  jointGain(demands: Demands): number {
    const { from, to } = this.swap;
    const chances = this.chancesAt(0);
    const gainOf = (seat: number): number => at(chances, seat) - at(this.before, seat) + this.goodwillOf(seat, demands);
    return gainOf(from) + gainOf(to);
  }

  /** It is asked back for breaking up a set, or two swaps that undid each other would drain a bot's cash. */
  private goodwillOf(seat: number, { goodwill }: Demands): number {
    const own = at(this.before, seat);
    const sign = this.isSwapOfSets ? 1 : -Number(this.setsGainedBy(seat) < 0);
    return sign * goodwill * 4 * own * (1 - own);
  }

  private swapFrom(seat: number): Offer {
    return seat === this.swap.from ? this.swap : reversed(this.swap);
  }
}

function wholeSetsAmong(table: Table, { deeds }: TradeSide): number {
  const whole = deeds.map((square) => deedAt(table.squares, square)).filter((deed) => isInWholeSet(table, deed));
  return whole.filter((deed) => whole.find(({ set }) => set.includes(deed.index)) === deed).length;
}
