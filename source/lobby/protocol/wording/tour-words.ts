// The Tour in words, which the full screen and plain lines share.

import { RIVALS } from '../../../core/game/rivals.ts';
import { at, sum } from '../../../core/lists.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import { describeHelpUsed, type HelpUsed } from '../../../match/help-used.ts';
import type { TourProgress } from '../../../tour/progress.ts';
import type { TourListing } from '../archive.ts';

/** Says how a table's stars are earned. */
export const ABOUT_STARS =
  'The goal earns a star, and each other objective one more. With a hint or an undo, one is the most.';

/** Returns the table to suggest: the one after the furthest with a star, or else the first with the fewest stars. */
export function nextTable(tables: readonly TourListing[]): TourListing {
  const fewest = Math.min(...tables.map(({ stars }) => stars));
  const furthest = tables.findLastIndex(({ stars }) => stars > 0);
  return tables[furthest + 1] ?? tables.find(({ stars }) => stars === fewest) ?? at(tables, 0);
}

/** Formats the stars that have been earned at some tables, such as "7 of 60 stars". */
export function describeStars(tables: readonly TourListing[]): string {
  const most = sum(tables, ({ objectives }) => objectives.length);
  return `${sum(tables, ({ stars }) => stars)} of ${formatCount(most, 'star')}`;
}

/** Formats a table's game and rivals, such as "Classic Uno with Pip and Moss". */
export function describeTable({ gameId, rivals }: TourListing): string {
  return `${gameById(gameId).title} with ${formatList(rivals.map((rival) => RIVALS[rival].name))}`;
}

/** Formats an objective with how much of it has been reached, such as "Win 3 auctions (1)". */
export function describeObjective({ text, count }: TourProgress['objectives'][number]): string {
  return count === null ? text : `${text} (${count})`;
}

/** Returns a sentence on the stars that a finished attempt has earned, with the reason if they are fewer than it met. */
export function describeEarnings({ stars, objectives }: TourProgress, helpUsed: HelpUsed): string {
  const met = objectives.filter(({ isMet }) => isMet).length;
  const { text, isMet } = at(objectives, 0);
  if (helpUsed.secondTry) return 'A second try earns no star.';
  if (!isMet) return `No star yet. The goal is: ${text}.`;
  if (stars === 0) return 'No star, because the game was not played to its end.';
  const earned = `You earned ${formatCount(stars, 'star')}`;
  return stars < met ? `${earned}, which is the most with ${describeHelpUsed(helpUsed)}.` : `${earned}.`;
}
