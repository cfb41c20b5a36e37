import { at, maxBy, sum } from '../../../core/lists.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import type { MonopolyEvent, Paid } from '../../../games/monopoly/model/events.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import { pendingDebts, phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { narrateMonopoly, partyName } from '../../../games/monopoly/text/narration.ts';
import { reverseOffer } from '../../../games/monopoly/trade/offers.ts';
import { describeTradeSide } from '../../../games/monopoly/trade/trade-words.ts';
import { cashOf, completesSet } from '../shared/position.ts';
import { type MoveGroup, squareOnSale } from './move-group.ts';

/** The post-game review names up to this many deeds on each side of a trade. For more, it gives a count: "4 deeds". */
const MAX_DEEDS_NAMED = 3;

/**
 * Returns the sentence that the post-game review shows for a few related moves, such as all the bids in one auction.
 * `change` is how much those moves changed the win probability of `seat`.
 */
export function describeMoveGroup(group: MoveGroup, seat: number, change: number): string {
  const { before, first, kind, events } = group;
  const who = partyName(before, first.seat);
  if (kind === 'roll' || kind === 'go') {
    const isLucky = seat === first.seat ? change > 0 : change < 0;
    return `${who} ${kind === 'go' ? `${before.speed === 'bus' ? 'took the Bus' : 'chose a square'} and ` : ''}${describeRoll(group, isLucky)}.`;
  }
  if (kind === 'sale') return describeSale(group, seat);
  if (kind === 'deeds') return `${who} ${describeDeeds(group)}.`;
  if (first.action?.type === 'end') return `${who} ended the turn with ${money(before, cashOf(before, before.turn))}.`;
  const event = at(events, 0);
  if (event.type === 'accepted')
    return describeTrade(before, seat === event.offer.to ? reverseOffer(event.offer) : event.offer);
  if (event.type !== 'rejected') return narrateMonopoly(event, first.after);
  const { from, give, get } = event.offer;
  const terms = `${describeSide(before, give)} for ${describeSide(before, get)}`;
  return `${who} turned down ${partyName(before, from)}'s ${terms}.`;
}

function describeRoll({ before, first, events, after }: MoveGroup, isLucky: boolean): string {
  const seat = before.turn;
  const { position, jailed, bankrupt } = at(after.players, seat);
  const isCost = ({ from, reason }: Pick<Paid, 'from' | 'reason'>): boolean =>
    from === seat && ['rent', 'tax', 'card'].includes(reason);
  const paid = first.events.filter((event) => event.type === 'paid');
  const costs = [...paid, ...pendingDebts(first.after.table)].filter(isCost);
  // An Advance can land on two squares, and the one that cost more is named.
  const { name } = at(before.squares, maxBy(costs, ({ amount }) => amount)?.square ?? position);
  const total = sum(costs, ({ amount }) => amount);
  const cost = money(before, total);
  const result = bankrupt ? ', and went out' : paymentsIn(events, 'sale').length > 0 ? ', and sold houses' : '';
  // A roll that costs money can still be lucky, if it takes the player past higher rents.
  if (costs.length > 0 && isLucky && result === '') return `got away with ${cost} on ${name}`;
  if (costs[0]?.reason === 'card') return `drew a card that cost ${cost}${result}`;
  if (costs.length > 0) return `hit ${name} for ${cost}${result}`;
  if (result !== '') return `owed the fine for jail${result}`;
  if (jailed) return at(before.players, seat).jailed ? 'stayed in jail' : 'went to jail';
  const phase = phaseOf(first.after.table);
  if (phase.kind === 'destination')
    return `rolled ${first.after.table.speed === 'bus' ? 'the Bus' : 'three of a kind'}`;
  if (phase.kind !== 'purchase') return `landed ${isLucky ? 'safely ' : ''}on ${name}`;
  const deed = deedAt(before.squares, phase.square);
  if (completesSet(before, seat, deed)) return `found ${name} for sale, the last ${nameOfSet(deed)} street`;
  const opponent = opponentsOf(before, seat).find((other) => completesSet(before, other, deed));
  return `found ${name} for sale${opponent === undefined ? '' : `, which ${partyName(before, opponent)} needed`}`;
}

function describeSale(group: MoveGroup, seat: number): string {
  const { before, first, events } = group;
  const { name } = at(before.squares, squareOnSale(first) ?? 0);
  const [sale] = paymentsIn(events, 'purchase');
  const [decliner] = events.flatMap((event) => (event.type === 'declined' ? event.seat : []));
  const passed = decliner === undefined ? null : `${partyName(before, decliner)} passed on ${name}`;
  if (sale === undefined) return `${passed ?? `Nobody bought ${name}`}.`;
  const [buyer, price] = [partyName(before, sale.from), money(before, sale.amount)];
  const isOutbid = seat !== sale.from && seat !== decliner && group.involves(seat);
  if (isOutbid) return `${partyName(before, seat)} let ${buyer} have ${name} for ${price}.`;
  // The sentence starts with the player who is judged, because advice for that player may follow it.
  if (passed !== null && decliner !== sale.from && seat !== sale.from)
    return `${passed}, and ${buyer} got it for ${price}.`;
  return `${buyer} ${events.some(({ type }) => type === 'bid') ? 'won' : 'bought'} ${name} for ${price}.`;
}

function describeDeeds({ first, events, after }: MoveGroup): string {
  const count = (reason: Paid['reason'], noun: string): string[] => {
    const { length } = paymentsIn(events, reason);
    return length === 0 ? [] : [formatCount(length, noun)];
  };
  const buildings = [...count('house', 'house'), ...count('hotel', 'hotel')];
  return formatList([
    ...count('sale', 'building').map((sold) => `sold ${sold}`),
    ...count('mortgage', 'deed').map((deeds) => `mortgaged ${deeds}`),
    ...count('lift', 'mortgage').map((lifted) => `lifted ${lifted}`),
    ...(buildings.length > 0 ? [`built ${formatList(buildings)}`] : []),
    `kept ${money(after, cashOf(after, first.seat ?? after.turn))}`,
  ]);
}

function describeTrade(table: Table, { from, to, give, get }: Offer): string {
  const [one, other] = [from, to].map((seat) => partyName(table, seat));
  const [given, got] = [give, get].map((side) => describeSide(table, side));
  if (isEmptySide(give)) return `${other} gave ${one} ${got} for nothing.`;
  if (give.deeds.length === 0 && get.cash === 0 && get.deeds.length > 0)
    return `${one} bought ${got} from ${other} for ${given}.`;
  return get.deeds.length === 0 && get.cash > 0
    ? `${one} sold ${given} to ${other} for ${got}.`
    : `${one} gave ${other} ${given} for ${got}.`;
}

function describeSide(table: Table, side: TradeSide): string {
  if (side.deeds.length <= MAX_DEEDS_NAMED) return describeTradeSide(table, side);
  const rest = { ...side, deeds: [] };
  return `${formatCount(side.deeds.length, 'deed')}${isEmptySide(rest) ? '' : ` and ${describeTradeSide(table, rest)}`}`;
}

function paymentsIn(events: readonly MonopolyEvent[], reason: Paid['reason']): Paid[] {
  return events.filter((event): event is Paid => event.type === 'paid' && event.reason === reason);
}
