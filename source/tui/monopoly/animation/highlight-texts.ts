import { at, sum } from '../../../core/lists.ts';
import { formatList, plural } from '../../../core/text.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { isCalledOff, type MonopolyView, type Table } from '../../../games/monopoly/model/table.ts';
import { hasResigned } from '../../../games/monopoly/rules/standings.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { highlightsOf, type MonopolyHighlight } from '../../../games/monopoly/text/highlights.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { seatColor, type Theme } from '../../theme.ts';
import { squareColor } from '../board/square-style.ts';

/** The colour, title and text of a banner. */
export interface BannerText {
  readonly color: string;
  readonly title: string;
  readonly text: string;
}

/** Returns the banner that announces a big event, such as a completed colour set or a bankruptcy. */
export function bannerOf(highlight: MonopolyHighlight, table: Table, theme: Theme): BannerText {
  const text = describeHighlight(highlight, table);
  switch (highlight.kind) {
    case 'set':
      return { color: squareColor(theme, at(table.squares, highlight.square)), title: 'Full set', text };
    case 'hotel':
      return { color: theme.hues.red, title: 'Hotel!', text };
    case 'rent':
      return { color: seatColor(theme, highlight.to), title: money(table, highlight.amount), text };
    case 'deal':
      return { color: theme.hues.green, title: 'Deal!', text };
    case 'triple':
      return { color: theme.hues.purple, title: 'Triple!', text };
    case 'jail':
      return { color: theme.hues.blue, title: 'Jail', text };
    case 'bankrupt':
      return { color: theme.hues.red, title: hasResigned(table, highlight.seat) ? 'Resigned' : 'Bankrupt', text };
  }
}

/** Returns the banner that announces the winners, worded for the player or spectator who is viewing it. */
export function winnerBanner(
  winners: readonly number[],
  { table, seat: viewer }: MonopolyView,
  theme: Theme,
): BannerText {
  const names = formatList(winners.map((seat) => partyName(table, seat)));
  const color = seatColor(theme, at(winners, 0));
  return isCalledOff(table)
    ? { color, title: 'Called off', text: `${names} ${plural(winners.length, 'is', 'are')} ahead` }
    : {
        color,
        title: viewer === null || winners.includes(viewer) ? 'Winner!' : 'Game over',
        text: `${names} ${plural(winners.length, 'wins', 'share the win')}!`,
      };
}

/** Summarises the events that a player skipped past, most important first. Returns null if none was notable. */
export function describeMissed(events: readonly MonopolyEvent[], table: Table, seat: number | null): string | null {
  const highlights = highlightsOf(events, table);
  const ofKind = (kind: MonopolyHighlight['kind']): string[] =>
    highlights.filter((highlight) => highlight.kind === kind).map((highlight) => describeHighlight(highlight, table));
  const rent = sum(events, (event) =>
    event.type === 'paid' && event.reason === 'rent' && event.to === seat ? event.amount : 0,
  );
  const deals = events.flatMap((event) => {
    if (event.type === 'accepted')
      return `${partyName(table, event.offer.from)} traded with ${partyName(table, event.offer.to)}`;
    if (event.type !== 'paid' || event.reason !== 'purchase' || event.square === null) return [];
    return `${event.from === seat ? 'you' : partyName(table, event.from)} bought ${at(table.squares, event.square).name}`;
  });
  const news = new Set([
    ...ofKind('bankrupt'),
    ...ofKind('set'),
    ...(rent > 0 ? [`you collected ${money(table, rent)} in rent`] : []),
    ...ofKind('hotel'),
    ...ofKind('rent'),
    ...deals,
    ...ofKind('jail'),
  ]);
  // The summary of events that the player missed has at most three items, except that it lists every bankruptcy.
  const told = [...news].slice(0, Math.max(3, ofKind('bankrupt').length));
  if (told.length === 0) return null;
  return `You missed: ${told.join('; ')}${news.size > told.length ? '. The log has more' : ''}.`;
}

function describeHighlight(highlight: MonopolyHighlight, table: Table): string {
  const name = partyName(table, highlight.seat);
  switch (highlight.kind) {
    case 'set':
      return `${name} completed the ${nameOfSet(deedAt(table.squares, highlight.square))} set`;
    case 'hotel':
      return `${name} built a hotel on ${at(table.squares, highlight.square).name}`;
    case 'rent':
      return `${name} paid ${partyName(table, highlight.to)} ${money(table, highlight.amount)} rent`;
    case 'deal':
      return `${name} traded with ${partyName(table, highlight.other)}`;
    case 'triple':
      return `${name} may go to any square`;
    case 'jail':
      return `${name} went to jail`;
    case 'bankrupt':
      return hasResigned(table, highlight.seat)
        ? `${name} resigned`
        : `${name} went bankrupt to ${partyName(table, highlight.to)}`;
  }
}
