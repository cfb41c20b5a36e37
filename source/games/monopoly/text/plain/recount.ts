import { dequal } from 'dequal';
import type { Narrated } from '../../../../core/game/plain-text.ts';
import { at, sum } from '../../../../core/lists.ts';
import { formatCount, formatList } from '../../../../core/text.ts';
import type { Offer } from '../../model/effects.ts';
import type { MonopolyEvent, Paid } from '../../model/events.ts';
import { money } from '../../model/money.ts';
import type { MonopolyView, Table } from '../../model/table.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import { offersTo } from '../../trade/offers.ts';
import { describeTradeSide } from '../../trade/trade-words.ts';
import { nameOfSet } from '../describe.ts';
import { partyName } from '../narration.ts';

type Events = readonly Narrated<MonopolyEvent>[];

/** The lines for the events at the start of a list, and how many of the events those lines cover. */
type Passage = readonly [lines: readonly string[], length: number];

/**
 * Returns the lines that tell a run of classic Monopoly's events to a listener. Events that belong together are one
 * sentence, and whatever a later line or the prompt makes needless is left out. The log keeps every sentence.
 */
export function recount(all: Events, view: MonopolyView): string[] {
  const { table } = view;
  const botsAlone = whereBotsPlayOn(all, table);
  const events = all.slice(0, botsAlone);
  const lines: string[] = [];
  for (let place = 0; place < events.length; ) {
    const [told, length] = passageAt(events, place, view);
    lines.push(...told);
    place += length;
  }
  if (events.length === all.length) return lines;
  return [...lines, `The bots played on to round ${table.round}.`, at(all, all.length - 1).text];
}

/** Returns the place of the first round that bots played alone in a game that has ended, or else the list's length. */
function whereBotsPlayOn(events: Events, { players }: Table): number {
  const lastOut = events.findLastIndex((event) => event.type === 'bankrupt' && !at(players, event.seat).bot);
  const isLeftToBots = lastOut >= 0 && players.every(({ bot, bankrupt }) => bot || bankrupt);
  const round = events.findIndex(({ type }, place) => place > lastOut && type === 'round');
  return isLeftToBots && round >= 0 && events.at(-1)?.type === 'ended' ? round : events.length;
}

function passageAt(events: Events, place: number, view: MonopolyView): Passage {
  const event = at(events, place);
  const runOf = (belongs: (other: MonopolyEvent) => boolean): Events => {
    let end = place + 1;
    while (end < events.length && belongs(at(events, end))) end++;
    return events.slice(place, end);
  };
  if (event.type === 'rolled' || event.type === 'advanced') return tellRoll(events.slice(place, place + 3), view.table);
  if (event.type === 'declined' && events[place + 1]?.type === 'auction')
    return [[`${withoutStop(event.text)}, so it went to auction.`], 2];
  // An offer that answers another rejects it, which goes without saying unless a bot gives its reason.
  if (event.type === 'rejected' && event.objection === undefined && isReplyTo(event.offer, events[place + 1]))
    return [[], 1];
  if (event.type === 'accepted') return [[tellTrade(event.text, event.offer, view.table)], 1];
  if (isBidding(event)) {
    const run = runOf(isBidding);
    const next = events[place + run.length];
    const isOver = next?.type === 'unsold' || (next?.type === 'paid' && next.reason === 'purchase');
    return [tellBidding(run, isOver, view.table), run.length];
  }
  if (isBuilding(event)) {
    const run = runOf((other) => isBuilding(other) && other.from === event.from).filter(isBuilding);
    if (run.length > 1) return [[tellBuilding(run, view.table)], run.length];
  }
  return [isLeftToPrompt(event, view) ? [] : [event.text], 1];
}

/** Tells a roll or an Advance and its landing in one sentence, with any salary that comes between them. */
function tellRoll(events: Events, table: Table): Passage {
  const [roll, next] = [at(events, 0), events[1]];
  const salary = next?.type === 'paid' && next.reason === 'salary' ? next : null;
  const landing = salary === null ? next : events[2];
  if (landing?.type !== 'moved') return [[roll.text], 1];
  const paid = salary === null ? '' : ` collected ${money(table, salary.amount)},`;
  const cash = salary === null ? '' : ` with ${money(table, landing.cash)}`;
  const { name } = at(table.squares, landing.square);
  return [[`${withoutStop(roll.text)},${paid} and landed on ${name}${cash}.`], salary === null ? 2 : 3];
}

/** Tells each bidder's latest move. Once an auction is over, its result follows, so only people's exits are told. */
function tellBidding(bidding: Events, isOver: boolean, table: Table): string[] {
  return bidding.flatMap((event) => {
    if (!('seat' in event)) return [];
    const own = bidding.filter((other) => 'seat' in other && other.seat === event.seat);
    const { name, bot } = at(table.players, event.seat);
    if (event !== own.at(-1)) return [];
    if (bot || event.type !== 'withdrew') return isOver ? [] : event.text;
    const bid = own.at(-2);
    return bid?.type === 'bid' ? `${name} bid up to ${money(table, bid.amount)}, and was outbid.` : event.text;
  });
}

/** Adds to the sentence of an accepted offer its terms, and the sets that its deeds have made whole. */
function tellTrade(accepted: string, { from, to, give, get }: Offer, table: Table): string {
  const wholeSets = (seat: number, deeds: readonly number[]): string[] =>
    deeds
      .map((index) => deedAt(table.squares, index))
      .filter((deed) => deed.owner === seat && deed.isSetComplete(table.squares))
      .map((deed) => `${partyName(table, seat)} now has the whole ${nameOfSet(deed)} set.`);
  const terms = `${withoutStop(accepted)} of ${describeTradeSide(table, give)} for ${describeTradeSide(table, get)}.`;
  return [terms, ...new Set([...wholeSets(from, get.deeds), ...wholeSets(to, give.deeds)])].join(' ');
}

function tellBuilding(run: readonly Paid[], table: Table): string {
  const last = at(run, run.length - 1);
  const built = ['house', 'hotel'].flatMap((kind) => {
    const count = run.filter(({ reason }) => reason === kind).length;
    return count === 0 ? [] : formatCount(count, kind);
  });
  const streets = new Set(run.map(({ square }) => at(table.squares, square ?? 0).name));
  const cost = money(
    table,
    sum(run, ({ amount }) => amount),
  );
  const what = `${formatList(built)} on ${formatList([...streets])}`;
  return `${partyName(table, last.from)} built ${what} for ${cost} and has ${money(table, last.fromCash ?? 0)}.`;
}

/** Returns whether an event makes or ends a bot's offer to the listener, which prompts give while it stands. */
function isLeftToPrompt(event: MonopolyEvent, { table, seat }: MonopolyView): boolean {
  if (!('offer' in event) || event.offer.to !== seat || !at(table.players, event.offer.from).bot) return false;
  if (event.type === 'lapsed') return event.cause === 'age';
  return event.type === 'offered' && offersTo(table, seat).some(({ offer }) => dequal(offer, event.offer));
}

function isReplyTo({ from, to }: Offer, event: MonopolyEvent | undefined): boolean {
  return (event?.type === 'offered' || event?.type === 'asked') && event.offer.from === to && event.offer.to === from;
}

function isBuilding<Event extends MonopolyEvent>(event: Event): event is Event & Paid {
  return event.type === 'paid' && (event.reason === 'house' || event.reason === 'hotel');
}

function isBidding({ type }: MonopolyEvent): boolean {
  return type === 'bid' || type === 'withdrew';
}

function withoutStop(sentence: string): string {
  return sentence.slice(0, -1);
}
