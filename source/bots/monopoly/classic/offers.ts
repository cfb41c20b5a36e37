// Making offers: of all the swaps that a bot thinks of, the one that raises its chance most at the least that its partner
// should take. A bot backs off: it waits between offers, and repeats none that was refused.

import { at, sum } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { isSameTrade } from '../../../games/monopoly/rules/phases/trade.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { hagglingOf, standingOffer, withPrice } from '../../../games/monopoly/trade/offers.ts';
import type { Task } from '../../advisor.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { advise, describeChange, nameOf } from '../shared/hints.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';
import { Appraisal } from './appraisal.ts';
import { DEMANDS, OWN_IDEA } from './demands.ts';
import { lowestPrice } from './reservation-price.ts';

/** Once in how many rounds a bot may approach a person. */
const WAIT_FOR_PERSON = 6;

/** Little changes in a long game, so the wait grows by a round after each stretch of this many. */
const ROUNDS_PER_EXTRA_WAIT = 40;

/** A bot stops after this many offers to one seat in a short time. */
const MAX_OFFERS_IN_A_ROW = 2;

/** After so many refusals a seat is left in peace. All of one bot's then fit in what the table remembers. */
const MAX_REFUSALS = 12;

/** A trade that adds less than this share to a bot's chance is not worth the table's time. */
const MIN_GAIN = 0.016;

/** An offer, and the chance that its maker would have after it. */
interface PricedOffer {
  readonly offer: Offer;
  readonly chance: number;
}

/** The swaps that a strategy thinks of in this turn, and may still put to their other sides. */
export function swapsToOffer({ offering }: Strategy, table: Table, seat: number): Offer[] {
  if (offering === undefined) return [];
  const others: number[] = [];
  for (let other = 0; other < table.players.length; other++)
    if (mayApproach(table, seat, other, offering.waitForBot)) others.push(other);
  const swaps = others.length === 0 ? [] : offering.ideas(table, seat, others);
  return swaps.filter((swap) => !table.refused.some((offer) => isSameTrade(offer, swap)));
}

/** The best offer that can be made of some swaps, if any is good enough. */
export function* bestOffer(table: Table, swaps: readonly Offer[]): Task<MonopolyAdvice | null> {
  const before = chancesOf(table);
  let best: PricedOffer | null = null;
  for (const swap of swaps) {
    const priced = pricedOffer(new Appraisal(table, swap, before));
    if (priced !== null && priced.chance > (best?.chance ?? 0)) best = priced;
    yield;
  }
  return best && adviseOffer(table, best, at(before, best.offer.from));
}

/** Whether a seat may make another an offer in this round. Where there is a wait, a refusal shifts the count, which ends the talks. */
function mayApproach(table: Table, from: number, to: number, waitForBot: number): boolean {
  const { bot, bankrupt } = at(table.players, to);
  if (bankrupt || from === to) return false;
  const refusals = refusalsOf(table, from, to);
  const wait = (bot ? waitForBot : WAIT_FOR_PERSON) + Math.floor(table.round / ROUNDS_PER_EXTRA_WAIT);
  const isDue = (table.round + from + refusals) % wait === 0 && hagglingOf(table, from, to) < MAX_OFFERS_IN_A_ROW;
  return isDue && refusals < MAX_REFUSALS && !standingOffer(table, from, to);
}

function refusalsOf({ refused }: Table, from: number, to: number): number {
  return sum(refused, (offer) => Number(offer.from === from && offer.to === to));
}

/** A swap at the least that its other side should take, if its maker gains enough by that. */
function pricedOffer(appraisal: Appraisal): PricedOffer | null {
  const { table, swap, before } = appraisal;
  const { from, to } = swap;
  const minGain = MIN_GAIN * at(before, from);
  if (appraisal.jointGain(OWN_IDEA) <= minGain) return null;
  // A person can counter, and so gets a low price first. A bot that has turned down the price of `normal` is `hard`.
  const { bot } = at(table.players, to);
  const theirs = DEMANDS[!bot ? 'easy' : refusalsOf(table, from, to) > 0 ? 'hard' : 'normal'];
  const price = lowestPrice(
    (cash) => appraisal.surplusOf(to, cash, theirs),
    -appraisal.cashLeftFor(to),
    appraisal.cashLeftFor(from),
  );
  if (price === null || appraisal.surplusOf(from, price, OWN_IDEA) <= minGain) return null;
  return { offer: withPrice(swap, price), chance: at(appraisal.chancesAt(price), from) };
}

/** An offer as a move. The game waits for a bot's answer, but never for a person's. */
function adviseOffer(table: Table, { offer, chance }: PricedOffer, chanceNow: number): MonopolyAdvice {
  const { to, give, get } = offer;
  const words = ({ cash, deeds }: TradeSide, name: (square: number) => string): string =>
    formatList([...deeds.map(name), ...(cash > 0 ? [money(table, cash)] : [])]) || 'nothing';
  const terms = (name: (square: number) => string): string => `${words(give, name)} for ${words(get, name)}`;
  const named = (square: number): string => nameOf(deedAt(table.squares, square));
  return advise({ type: at(table.players, to).bot ? 'trade' : 'offer', to, give, get }, () => {
    const change = describeChange(chanceNow, chance);
    const [wanted] = get.deeds;
    return [
      `Offer ${terms(named)}: you ${change} to win.`,
      `Offer ${terms(named)}.`,
      `Offer ${terms((square) => `#${square}`)}: you ${change} to win.`,
      `${wanted === undefined ? `Sell ${named(at(give.deeds, 0))}` : `Trade for ${named(wanted)}`}: you ${change} to win.`,
    ];
  });
}
