import { at } from '../../../core/lists.ts';
import { asSentence, formatCount, formatList } from '../../../core/text.ts';
import { isEmptySide } from '../model/actions.ts';
import type { Objection, Offer, TradeSide } from '../model/effects.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import type { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare } from '../squares/railroad-square.ts';
import { nameOfSet } from '../text/describe.ts';
import { endOfSilence, PATIENCE, recentOfferCount } from './haggling.ts';
import type { OpenOffer } from './offers.ts';
import {
  faceValueOf,
  interestOn,
  isSetBrokenUp,
  isSetCompleted,
  isSetNearlyCompleted,
  type SetChange,
  setChangesOf,
} from './trade-effects.ts';

/** Describes the deeds, cash and jail cards on one side of a trade. */
export function describeTradeSide(table: Table, { cash, deeds, cards }: TradeSide): string {
  const items = deeds.map((index) => at(table.squares, index).name);
  if (cash > 0) items.push(money(table, cash));
  if (cards > 0) items.push(formatCount(cards, 'jail card'));
  return items.length === 0 ? 'nothing' : formatList(items);
}

/** Describes a trade offer in one sentence. */
export function describeOffer(table: Table, { from, to, give, get }: Offer): string {
  const [maker, other] = [from, to].map((seat) => at(table.players, seat).name);
  return `${maker} offered ${other} ${describeTradeSide(table, give)} for ${describeTradeSide(table, get)}.`;
}

/**
 * A player can ask another player to name a price instead of making a trade offer. Returns a sentence for such a
 * request, such as "Ann asked what Bob would take for Boardwalk."
 */
export function describeQuestion(table: Table, { from, to, give, get }: Offer): string {
  const [maker, other] = [from, to].map((seat) => at(table.players, seat).name);
  const [given, wanted] = [give, get].map((side) => describeTradeSide(table, side));
  if (isEmptySide(get)) return `${maker} asked what ${other} would pay for ${given}.`;
  return `${maker} asked what ${other} would take for ${wanted}${isEmptySide(give) ? '' : `, with ${given} in return`}.`;
}

/** Describes an open trade offer or price request in one sentence. */
export function describeTerms(table: Table, { offer, isQuestion }: OpenOffer): string {
  return isQuestion ? describeQuestion(table, offer) : describeOffer(table, offer);
}

/** Returns a bot's reason for rejecting an offer, in the bot's voice, such as "it would give you the Red set". */
export function describeObjection(table: Table, offer: Offer, { reason }: Objection): string {
  const setOfChange = (seat: number, isMeant: (change: SetChange) => boolean): string => {
    const change = setChangesOf(table, offer, seat).find(isMeant);
    return change === undefined ? 'a set' : `the ${nameOfSet(change.deed)} set`;
  };
  switch (reason) {
    case 'rival-set':
      return `it would give you ${setOfChange(offer.from, isSetCompleted)}`;
    case 'near-set':
      return `you would be one deed from ${setOfChange(offer.from, isSetNearlyCompleted)}`;
    case 'coming-set':
      return 'you are about to complete a set with it';
    case 'worth-more':
      return 'I think that I can do better';
    case 'own-set':
      return `I am collecting ${setOfChange(offer.to, isSetBrokenUp)} myself`;
    case 'cash':
      return 'it would leave me short of cash';
    case 'no-houses':
      return 'it would leave me too little to build with';
    case 'building':
      return 'I want to build instead';
    case 'share':
      return 'you would gain more than I would';
    case 'leader':
      return 'you are ahead, so it costs you more';
    case 'haggling':
      return 'I have had enough of haggling for now';
    case 'value':
      return 'I would gain nothing';
    case 'debt':
      return 'it would not be fair to the creditor';
  }
}

/** Returns what a bot says when it rejects a trade offer: where it stands, and any price that is out of reach. */
export function describeRefusal(table: Table, offer: Offer, objection: Objection): string {
  const price =
    objection.price === undefined ? '' : ` It would take ${money(table, objection.price)}, which you do not have.`;
  return `${describeStance(table, offer, objection)}${price}`;
}

/** Returns the sentence in which a bot names its price, given its counter-offer. */
export function describeAskingPrice(table: Table, { give, get }: Offer, { stance }: Objection): string {
  const cash = money(table, give.cash + get.cash);
  if (give.cash + get.cash === 0) return 'I would swap without cash.';
  if (stance === 'final') return `${give.cash > 0 ? `I will pay ${cash}, and that` : cash} is my last word.`;
  if (stance === 'firm' || stance === 'far')
    return give.cash > 0 ? `I would still pay ${cash}.` : `It is still ${cash}.`;
  if (stance === 'lower') return give.cash > 0 ? `I can go up to ${cash}.` : `I can come down to ${cash}.`;
  return give.cash > 0 ? `I would pay ${cash}.` : `Make it ${cash} and it is a deal.`;
}

/** Says how much patience the bot in the seat `to` has left for haggling with the seat `from`. */
export function describePatience(table: Table, from: number, to: number): string {
  const { name } = at(table.players, to);
  const round = endOfSilence(table, from, to);
  const left = formatCount(PATIENCE - recentOfferCount(table, from, to), 'more offer');
  return round === null ? `${name} has patience for ${left}.` : `${name} will not haggle until round ${round}.`;
}

function describeStance(table: Table, offer: Offer, objection: Objection): string {
  const reason = describeObjection(table, offer, objection);
  if (objection.reason === 'haggling') return asSentence(reason);
  switch (objection.stance) {
    case 'close':
      return `Close, but ${reason}.`;
    case 'far':
      return 'That is still too far off for me to move.';
    case 'lower':
      return 'You are getting warmer, so I will move too.';
    case 'firm':
      return 'That is no real step, so I will not move.';
    case 'final':
      return 'I can go no further.';
    case 'withdrawn':
      return `My price is withdrawn, because ${reason}.`;
    default:
      return `Not for that: ${reason}.`;
  }
}

/** One consequence of a trade for a player, in words. */
export interface TradeEffect {
  readonly text: string;
  readonly kind: 'set' | 'gain' | 'loss' | 'neutral';
}

/** Describes a trade's consequences for one player: a phrase for each set and its rent, and one for any interest. */
export function tradeEffects(table: Table, offer: Offer, seat: number): TradeEffect[] {
  const interest = interestOn(table, seat === offer.from ? offer.get : offer.give);
  const effects = setChangesOf(table, offer, seat).map((change): TradeEffect => {
    const [was, is] = change.held;
    const kind = isSetCompleted(change) ? 'set' : is > was ? 'gain' : is < was ? 'loss' : 'neutral';
    return { text: describeSetChange(change), kind };
  });
  return interest > 0 ? [...effects, { text: `${money(table, interest)} interest at once`, kind: 'loss' }] : effects;
}

/** Returns only the words of a trade's consequences for one player. */
export function describeTradeEffects(table: Table, offer: Offer, seat: number): string[] {
  return tradeEffects(table, offer, seat).map(({ text }) => text);
}

/** Describes an offer's main benefit to its recipient, such as "it completes your Red set", or null if it has none. */
export function describeBenefit(table: Table, offer: Offer): string | null {
  const [best] = setChangesOf(table, offer, offer.to).filter(({ held: [was, is] }) => is > was && is > 1);
  const profit = faceValueOf(table, offer.give) - faceValueOf(table, offer.get);
  if (best !== undefined && isSetCompleted(best)) return `it completes your ${nameOfSet(best.deed)} set`;
  if (best !== undefined) return `you would hold ${best.held[1]} of ${best.deed.set.length} ${pluralOfSet(best.deed)}`;
  if (profit > 0) return `you gain ${money(table, profit)} at face value`;
  return offer.give.cash > offer.get.cash ? `you get ${money(table, offer.give.cash - offer.get.cash)} to spend` : null;
}

function describeSetChange(change: SetChange): string {
  const { deed, held, rent } = change;
  const name = pluralOfSet(deed);
  if (held[1] === 0) return `no ${name} left`;
  const isBroken = deed instanceof PropertySquare && held[0] === deed.set.length;
  const share = `${held[1]} of ${deed.set.length} ${name}${isBroken ? ', set broken' : ''}`;
  const was = held[0] === 0 || rent[0] === rent[1] ? '' : ` (was ${rent[0]})`;
  if (isSetCompleted(change)) return `whole ${name} set, rent ${rent[1]}${was}`;
  return `${share}, ${deed instanceof PropertySquare && held[1] > 1 ? 'top rent' : 'rent'} ${rent[1]}${was}`;
}

/** Returns a set's name in the form used after a count, as in "2 of 3 Red" or "2 of 4 railroads". */
function pluralOfSet(deed: BuyableSquare): string {
  if (deed instanceof PropertySquare) return nameOfSet(deed);
  return deed instanceof RailroadSquare ? `${nameOfSet(deed).toLowerCase()}s` : 'utilities';
}
