// Today's puzzle and deal in words, which the full screen and plain and JSON lines share.

import { at } from '../../../core/lists.ts';
import { formatNumber, formatPercent } from '../../../core/text.ts';
import type { PuzzlePage, PuzzleVerdict, Today } from '../archive.ts';

/** Says how today's puzzle and deal count. */
export const ABOUT_TODAY =
  'The same for everyone today, and only your first attempt counts. Either one keeps your streak going.';

/** Returns how many of today's two challenges are still to be played. */
export function countOpen({ puzzle, deal }: Today): number {
  return Number(puzzle === 'new') + Number(deal === 'new' || deal === 'begun');
}

/** Formats what is new today, with any streak, such as "2 new · streak 3". */
export function describeToday(today: Today): string {
  const news = ['done', '1 to play', '2 new'][countOpen(today)];
  return today.streak === 0 ? `${news}` : `${news} · streak ${today.streak}`;
}

/** Returns a puzzle's title. */
export function titleOfPuzzle({ daily }: PuzzlePage): string {
  return daily === null ? 'Monopoly puzzle' : `Monopoly puzzle of ${daily}`;
}

/** Returns the chance to win that an answer gave up, as a share of 1. */
export function lossOf({ chances, best, chosen }: PuzzleVerdict): number {
  return Number((at(chances, best) - at(chances, chosen)).toFixed(3));
}

/** Returns a sentence that says whether an answer was the best, and if not, which was and by how much. */
export function describeVerdict({ choices }: PuzzlePage, verdict: PuzzleVerdict): string {
  const { chosen, best, chances } = verdict;
  const { label } = at(choices, best);
  return chosen === best
    ? `Right: "${label}" is best.`
    : `"${label}" is best. It wins ${formatPercent(at(chances, best))}, and yours ${formatPercent(at(chances, chosen))}.`;
}

/** Returns a sentence with the share of its playouts that each choice won. */
export function describePlayouts({ choices }: PuzzlePage, { chances, games }: PuzzleVerdict): string {
  const shares = choices.map(({ label }, place) => `${label}, ${formatPercent(at(chances, place))}`);
  return `Won, of ${formatNumber(games)} games played out from here: ${shares.join('; ')}.`;
}
