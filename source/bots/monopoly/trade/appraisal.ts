// Trade evaluation for the Monopoly bots, the hints and the review, by the change in both sides' win probabilities.

import { at, sum } from '../../../core/lists.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { RailroadSquare } from '../../../games/monopoly/squares/railroad-square.ts';
import { deedsIn, mortgageValueOf, reverseOffer, withPrice } from '../../../games/monopoly/trade/offers.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { boardModelOf } from '../evaluator/board-model.ts';
import { chancesOf, Evaluator } from '../evaluator/evaluator.ts';
import { cashOf, fundsOf, isInWholeSet } from '../shared/position.ts';
import { lowestPrice } from '../shared/reservation-price.ts';
import type { Demands } from './demands.ts';
import { followUpOf, type Outlook, outlooksOf } from './outlooks.ts';

/**
 * A bot demands more from a trade that leaves its trading partner ahead of the bot in win probability. The bot ignores
 * this much of the partner's lead.
 */
const SMALL_LEAD = 0.08;

/**
 * A bot refuses any trade in which it overspends, or sells deeds for their mortgage value or less. To force the
 * refusal, the bot scores such a trade as if its own win probability fell by this much.
 */
const MIN_LOSS = 0.05;

/**
 * A bot pays more than face value only if it keeps this fraction of the cash that it would need to buy its share of the
 * bank's deeds. The limit is there because the evaluator has seen few early trades, and overrates them.
 */
const SHOPPING_SHARE = 0.75;

/** A bot's price in a trade may exceed the proposer's cash by at most this many times the mean deed price. */
const PRICE_RANGE = 50;

/** The win probabilities in one outlook: without the trade, and an evaluator of the position with it. */
interface Estimate {
  readonly before: readonly number[];
  readonly after: Evaluator;
  /** The win probabilities with the trade at the prices that have been tried. */
  readonly byPrice: Map<number, readonly number[]>;
}

/** Win probabilities by position, because many trades are appraised in the same one. */
const knownChances = new WeakMap<Table, readonly number[]>();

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
  /** The face value of all the deeds in the trade. */
  readonly stake: number;
  /** Whether the trade completes a colour set for each trader, and has no other deeds in it. */
  readonly isSwapOfSets: boolean;
  private readonly outlooks: readonly Outlook[];
  private readonly estimates: readonly Estimate[];
  /** By a trader's seat, the estimates that include the further purchases that the other trader could make. */
  private readonly waryEstimates: (readonly Estimate[])[] = [];

  constructor(
    readonly table: Table,
    offer: Offer,
  ) {
    this.swap = withPrice(offer, 0);
    this.after = afterTrade(table, this.swap);
    this.outlooks = outlooksOf(table, this.after, this.swap);
    this.estimates = this.outlooks.map(estimateOf);
    this.stake = faceValueOf(table, this.swap.give) + faceValueOf(table, this.swap.get);
    // Bots give a bonus to a trade that completes a colour set for each trader. Every deed in the trade must end up in
    // a complete set, or else a player could add unrelated deeds to the trade and get those deeds cheaply.
    this.isSwapOfSets =
      this.setsGainedBy(offer.from) > 0 &&
      this.setsGainedBy(offer.to) > 0 &&
      deedsIn(offer).every((square) => isInWholeSet(this.after, deedAt(this.after.squares, square)));
  }

  /** Each seat's win probability if the trade does not happen, in the likeliest outlook. */
  get before(): readonly number[] {
    return at(this.estimates, 0).before;
  }

  /** Returns each seat's win probability after the trade at a given price, in the likeliest outlook. */
  chancesAt(price: number): readonly number[] {
    return this.chancesIn(at(this.estimates, 0), price);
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

  /** Whether the trade would give a seat a colour set, together with a deed that the bank is about to offer it. */
  isAboutToCompleteSet(seat: number): boolean {
    const { get } = this.swapFrom(seat);
    return this.outlooks.some((outlook) => wholeSetsAmong(outlook.with, get) > wholeSetsAmong(this.after, get));
  }

  /** Whether a seat would be selling deeds for no more than the bank would lend on them. */
  isBelowMortgageValue(seat: number, price: number): boolean {
    const { give, get } = this.swapFrom(seat);
    return isEmptySide(get) && (seat === this.swap.to ? price : -price) <= mortgageValueOf(this.table, give);
  }

  /** Whether a seat would pay so much that it could no longer buy its share of the deeds that are still for sale. */
  isOverspending(seat: number, price: number): boolean {
    const paid = seat === this.swap.to ? -price : price;
    if (paid <= faceValueOf(this.table, this.swapFrom(seat).get)) return false;
    const share = sum(deedsOf(this.table, null), (deed) => deed.price) / at(this.estimates, 0).after.seats.length;
    return share > 0 && fundsOf(this.after, seat) - paid < SHOPPING_SHARE * share;
  }

  /**
   * Returns a seat's gain in win probability from the trade, minus the gain that it demands. A bot accepts if this is
   * positive.
   */
  surplusOf(seat: number, price: number, demands: Demands): number {
    // Win probability barely moves once a game is nearly decided, so by itself it would let deeds go for nothing.
    if (this.isBelowMortgageValue(seat, price) || this.isOverspending(seat, price)) return -MIN_LOSS;
    const { give, get } = this.swapFrom(seat);
    const sign = seat === this.swap.to ? 1 : -1;
    const premium = demands.railroadPremium * (railroadWorth(this.table, get) - railroadWorth(this.table, give));
    const bonus = this.setSwapBonusOf(seat, demands);
    if (!demands.isWary) return this.surplusIn(at(this.estimates, 0), seat, price + sign * premium, demands, bonus);
    const margin = this.isSwapOfSets ? 0 : this.stake * demands.safetyMargin;
    // The bonus never makes a wary bot pay more than the difference in face value.
    const isPayingExtra = sign * price < Math.min(0, faceValueOf(this.table, give) - faceValueOf(this.table, get));
    const allowance = isPayingExtra ? Math.min(0, bonus) : bonus;
    const perceived = price + sign * (premium - margin);
    // A person picks their moment, so the outlook that is worst for the bot counts.
    return Math.min(
      ...this.waryEstimatesOf(seat).map((one) => this.surplusIn(one, seat, perceived, demands, allowance)),
    );
  }

  /**
   * Returns the lowest price at which the offer's recipient would accept the trade. The price is negative if the
   * recipient would pay, and null if no price is enough.
   */
  reservationPrice(demands: Demands): number | null {
    const { table, swap } = this;
    const surplusAt = (price: number): number => this.surplusOf(swap.to, price, demands);
    const [least, cash] = [-this.cashLeftFor(swap.to), cashOf(table, swap.from)];
    return (
      lowestPrice(surplusAt, least, cash) ??
      lowestPrice(surplusAt, Math.max(least, cash), cash + PRICE_RANGE * boardModelOf(table).unit)
    );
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

  private surplusIn(estimate: Estimate, seat: number, price: number, demands: Demands, bonus: number): number {
    const { before, after } = estimate;
    const partner = seat === this.swap.to ? this.swap.from : this.swap.to;
    const chances = this.chancesIn(estimate, price);
    const lead = at(chances, partner) - Math.max(at(chances, seat), 1 / after.seats.length) - SMALL_LEAD;
    const share = demands.minGainShare + demands.leaderPenalty * Math.max(0, lead);
    const gain = at(chances, seat) - at(before, seat) + bonus;
    return gain - share * Math.max(0, at(chances, partner) - at(before, partner));
  }

  /** A Get Out of Jail card is valued at half the jail fine, because the saving comes only later. */
  private chancesIn({ after, byPrice }: Estimate, price: number): readonly number[] {
    const { from, to, give, get } = this.swap;
    const cards = ((give.cards - get.cards) * this.table.rules.jailFine) / 2;
    const chances = byPrice.get(price) ?? after.chances({ from, to, amount: price + cards });
    byPrice.set(price, chances);
    return chances;
  }

  private waryEstimatesOf(seat: number): readonly Estimate[] {
    this.waryEstimates[seat] ??= [
      ...this.estimates,
      ...this.outlooks
        .flatMap((outlook) => followUpOf(outlook, reverseOffer(this.swapFrom(seat))) ?? [])
        .map(estimateOf),
    ];
    return this.waryEstimates[seat];
  }

  /**
   * Returns the bonus, in win probability, that a bot gives to a trade that completes a colour set for each trader. A
   * trade that breaks up one of the bot's sets gets an equal penalty. Without the penalty, the bot would pay extra to
   * complete a set and then sell the set back for less, and a player could repeat that until the bot had no cash.
   */
  private setSwapBonusOf(seat: number, { setSwapBonus }: Demands): number {
    const own = at(this.before, seat);
    const sign = this.isSwapOfSets ? 1 : -Number(this.setsGainedBy(seat) < 0);
    return sign * setSwapBonus * Math.min(1, 4 * own, 4 * (1 - own));
  }

  private swapFrom(seat: number): Offer {
    return seat === this.swap.from ? this.swap : reverseOffer(this.swap);
  }
}

function estimateOf(outlook: Outlook): Estimate {
  const before = knownChances.get(outlook.without) ?? chancesOf(outlook.without);
  knownChances.set(outlook.without, before);
  return { before, after: new Evaluator(outlook.with), byPrice: new Map() };
}

function railroadWorth({ squares }: Table, { deeds }: TradeSide): number {
  return sum(deeds, (index) => {
    const deed = deedAt(squares, index);
    return deed instanceof RailroadSquare ? deed.worth : 0;
  });
}

function wholeSetsAmong(table: Table, { deeds }: TradeSide): number {
  const whole = deeds.map((square) => deedAt(table.squares, square)).filter((deed) => isInWholeSet(table, deed));
  return whole.filter((deed) => whole.find(({ set }) => set.includes(deed.index)) === deed).length;
}
