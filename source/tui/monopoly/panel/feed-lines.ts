import { at } from '../../../core/lists.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import { totalOf } from '../../../games/monopoly/model/dice.ts';
import type { Offer, TradeSide } from '../../../games/monopoly/model/effects.ts';
import type { MonopolyEvent, Paid } from '../../../games/monopoly/model/events.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { hasResigned } from '../../../games/monopoly/rules/standings.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { reverseOffer } from '../../../games/monopoly/trade/offers.ts';
import { describeObjection } from '../../../games/monopoly/trade/trade-words.ts';
import type { Log } from '../../../match/history.ts';
import { oneLineName } from '../board/short-names.ts';
import { netChange } from './cash-change.tsx';

/** One line of the event feed: the text that follows a player's name, and the change in that player's cash. */
export interface FeedLine {
  readonly seat: number;
  readonly text: string;
  readonly change: number;
}

/** A few words that describe one game event, as part of a line in the on-screen list of recent events. */
interface Phrase {
  readonly seat: number;
  readonly text: string;
  readonly startsLine?: boolean;
  /** Whether this description of an event is joined to the previous one on its line without a comma. */
  readonly omitsComma?: boolean;
  /** Consecutive event descriptions with the same group id are merged, with a count, as in "mortgaged 3 deeds". */
  readonly group?: { readonly id: string; many(count: number): string };
}

/** Converts game events into lines of text: one per roll and its consequences, and one per other player action. */
export function feedLines(events: readonly MonopolyEvent[], table: Table): FeedLine[] {
  const lines = table.players.flatMap((_player, seat): { seat: number; phrases: Phrase[][]; change: number }[] => {
    const dealt = events.flatMap((event) =>
      event.type === 'dealt' && event.seat === seat ? placeName(table, event.square) : [],
    );
    return dealt.length === 0
      ? []
      : [{ seat, phrases: [[{ seat, text: `was dealt ${formatList(dealt)}` }]], change: 0 }];
  });
  let roll = 0;
  for (const [place, event] of events.entries()) {
    if (event.type === 'rolled' || event.type === 'advanced') roll = place;
    // A trade rejection followed by a counter-offer is just haggling, so the list of recent events omits it.
    if (event.type === 'rejected' && isCountered(event.offer, events[place + 1])) continue;
    const phrase = phraseOf(event, events.slice(roll, place), table);
    // In the list of recent events, building and mortgaging can share a line with each other, but not with a roll.
    const isNewTopic = phrase?.group !== undefined && lines.at(-1)?.phrases[0]?.[0]?.group === undefined;
    if (phrase !== null && (phrase.startsLine || isNewTopic || lines.at(-1)?.seat !== phrase.seat))
      lines.push({ seat: phrase.seat, phrases: [], change: 0 });
    const line = lines.at(-1);
    if (line === undefined) continue;
    line.change += netChange(line.seat, [event]);
    const last = line.phrases.at(-1);
    if (phrase?.group !== undefined && phrase.group.id === last?.[0]?.group?.id) last.push(phrase);
    else if (phrase !== null) line.phrases.push([phrase]);
  }
  const tell = (group: readonly Phrase[]): string => {
    const { text, omitsComma, group: alike } = at(group, 0);
    const told = group.length > 1 && alike !== undefined ? alike.many(group.length) : text;
    return omitsComma ? ` ${told}` : `, ${told}`;
  };
  return lines.map(({ seat, phrases, change }) => ({
    seat,
    change,
    text: phrases.map(tell).join('').replace(/^,? /, ''),
  }));
}

function isCountered({ from, to }: Offer, next: MonopolyEvent | undefined): boolean {
  return next?.type === 'offered' && next.offer.from === to && next.offer.to === from;
}

/** Describes a game event in a few words, or returns null. `before` holds the events since the last roll or Advance. */
function phraseOf(event: MonopolyEvent, before: readonly MonopolyEvent[], table: Table): Phrase | null {
  const isByCard = before.some(({ type }) => type === 'drew');
  switch (event.type) {
    case 'rolled': {
      const [first, second] = event.dice;
      const { seat, speed } = event;
      const isPair = table.rules.doubles && first === second;
      const faces = [first, second, ...(typeof speed === 'number' ? [speed] : [])].join('+');
      if (speed === 'bus') return { seat, text: `rolled ${faces}, Bus`, startsLine: true };
      return { seat, text: `rolled ${isPair ? faces : totalOf(event)}`, startsLine: true };
    }
    case 'advanced':
      return event.target === null ? null : { seat: event.seat, text: 'advanced' };
    case 'moved': {
      const omitsComma = !before.some((other) => other.type === 'released' && other.by === 'fine');
      const { role } = at(table.squares, event.square);
      const last = before.at(-1);
      const past =
        last?.type === 'paid' && last.reason === 'salary' && role !== 'go' ? `past ${placeName(table, 0)}` : '';
      if (isByCard) return past === '' ? null : { seat: event.seat, text: past };
      const place = placeName(table, event.square) + (role === 'jail' ? ', just visiting' : '');
      return {
        seat: event.seat,
        text: [omitsComma ? '' : 'went', past, 'to', place].filter(Boolean).join(' '),
        omitsComma,
      };
    }
    case 'drew':
      return { seat: event.seat, text: event.meaning };
    case 'paid':
      return paymentPhrase(event, before, table);
    case 'jailed':
      return isByCard ? null : { seat: event.seat, text: 'went to jail' };
    case 'released':
      return event.by === 'card' ? { seat: event.seat, text: 'used a jail card' } : null;
    case 'stayed':
    case 'missed-turn':
      return { seat: event.seat, text: 'stayed in jail' };
    case 'declined':
      return { seat: event.seat, text: 'did not buy' };
    case 'cannot-afford':
      return { seat: event.seat, text: 'could not afford it' };
    case 'accepted': {
      const { from, to, give, get } = event.offer;
      const [other, given] = [partyName(table, to), describeSideBriefly(table, give)];
      const text = isEmptySide(get)
        ? `gave ${other} ${given}`
        : `got ${describeSideBriefly(table, get)} from ${other} for ${given}`;
      return { seat: from, text, startsLine: true };
    }
    case 'rejected':
      return { seat: event.offer.to, text: `said no to ${partyName(table, event.offer.from)}`, startsLine: true };
    case 'retracted': {
      const { offer, objection } = event;
      const why = objection && describeObjection(table, reverseOffer(offer), objection);
      return why ? { seat: offer.from, text: `withdrew the offer: "${why}"`, startsLine: true } : null;
    }
    case 'lapsed':
      return at(table.players, event.offer.from).bot
        ? null
        : {
            seat: event.offer.from,
            text: `saw the offer to ${partyName(table, event.offer.to)} lapse`,
            startsLine: true,
          };
    case 'owes':
      return { seat: event.seat, text: `owes ${money(table, event.amount)}` };
    case 'bankrupt':
      return {
        seat: event.seat,
        text: hasResigned(table, event.seat) ? 'resigned' : `went bankrupt to ${partyName(table, event.to)}`,
        startsLine: true,
      };
    default:
      return null;
  }
}

function paymentPhrase(paid: Paid, before: readonly MonopolyEvent[], table: Table): Phrase | null {
  const { from, to, amount, reason, square } = paid;
  const seat = from ?? to ?? 0;
  const place = square === null ? '' : placeName(table, square);
  const repeated = (text: string, many: (count: number) => string, id: string = reason): Phrase => ({
    seat,
    text,
    group: { id, many },
  });
  switch (reason) {
    case 'rent':
      return { seat, text: `paid ${partyName(table, to)} ${money(table, amount)}` };
    case 'tax':
      return { seat, text: `paid ${money(table, amount)}` };
    case 'fine':
      return { seat, text: 'paid the fine' };
    case 'parking':
      return { seat, text: `collected ${money(table, amount)}` };
    case 'purchase':
      return before.some((event) => event.type === 'bid' && event.square === square)
        ? { seat, text: `won ${place} at auction`, startsLine: true }
        : { seat, text: 'bought it' };
    case 'house':
    case 'hotel': {
      const set = table.rules.colorSets ? nameOfSet(deedAt(table.squares, square ?? 0)) : place;
      return repeated(`built a ${reason} on ${place}`, (count) => `built ${count} ${reason}s on ${set}`, reason + set);
    }
    case 'sale':
      return square === null ? null : repeated(`sold a building on ${place}`, (count) => `sold ${count} buildings`);
    case 'mortgage':
      return repeated(`mortgaged ${place}`, (count) => `mortgaged ${count} deeds`);
    case 'lift':
      return repeated(`unmortgaged ${place}`, (count) => `unmortgaged ${count} deeds`);
    default:
      return null;
  }
}

function placeName(table: Table, square: number): string {
  return oneLineName(table, square, 13);
}

/** Describes one side of a trade in a few words, such as "3 deeds and $50". */
export function describeSideBriefly(table: Table, { cash, deeds, cards }: TradeSide): string {
  const items =
    deeds.length > 2 ? [formatCount(deeds.length, 'deed')] : deeds.map((square) => placeName(table, square));
  if (cash > 0) items.push(money(table, cash));
  if (cards > 0) items.push(formatCount(cards, 'jail card'));
  return formatList(items) || 'nothing';
}

/** The most moves that the event feed reads, so that the cost of rendering does not grow with the game's length. */
const MAX_MOVES = 400;

/** Returns the end of the game log, covering the last `rolls` dice rolls, minus any events not yet animated. */
export function recentMoves(log: Log<MonopolyEvent>, rolls: number, pendingEvents: number): Log<MonopolyEvent> {
  let first = log.length;
  for (let found = 0; first > Math.max(0, log.length - MAX_MOVES) && found < rolls; )
    found += Number(log[--first]?.some(({ type }) => type === 'rolled'));
  const last = log.at(-1) ?? [];
  return log.slice(first).with(-1, last.slice(0, last.length - pendingEvents));
}
