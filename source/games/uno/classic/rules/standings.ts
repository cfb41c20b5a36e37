import type { Score } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { isInHand, isOutOfGame, playerCount, scoreOf, teamOf } from '../model/seats.ts';
import type { UnoTable, UnoView } from '../model/view.ts';

/**
 * Ranks the seats by points, then by fewest cards, with partners together. Players who are out of the game come last,
 * by how long they lasted, and those who resigned below those who were knocked out.
 */
export function unoStandings(view: UnoView): Score[] {
  const { table } = view;
  const { names, resigned, knockedOut } = table;
  const playing = [...names.keys()]
    .filter((seat) => !isOutOfGame(table, seat))
    .map((seat) => ({ seat, points: scoreOf(table, seat), cards: cardsOfTeam(view, seat) }))
    .sort(
      (a, b) =>
        b.points - a.points ||
        Math.min(...a.cards) - Math.min(...b.cards) ||
        Math.max(...a.cards) - Math.max(...b.cards) ||
        at(teamOf(table, a.seat), 0) - at(teamOf(table, b.seat), 0),
    )
    .map(({ seat, points, cards }) => ({ seat, points, text: describeScore(table, points, cards) }));
  const out = [...resigned, ...knockedOut.filter((seat) => isOutOfGame(table, seat) && !resigned.includes(seat))];
  return [
    ...playing,
    ...out.toReversed().map((seat, place) => ({
      seat,
      points: -1 - place,
      text: resigned.includes(seat) ? 'resigned' : 'knocked out',
    })),
  ];
}

/** Returns the sizes of the hands of a seat's team, smallest first. A knocked-out seat counts as being at the limit. */
function cardsOfTeam({ table, handSizes }: UnoView, seat: number): number[] {
  return teamOf(table, seat)
    .map((member) => (isInHand(table, member) ? at(handSizes, member) : (table.rules.knockoutAt ?? 0)))
    .sort((a, b) => a - b);
}

function describeScore(table: UnoTable, points: number, cards: readonly number[]): string {
  if (table.rules.points !== null || cards.includes(0)) return formatCount(points, 'point');
  if (playerCount(table) === 1 && table.sheet.length > 0) return 'last one in';
  return cards.length > 1 ? `team holds ${cards.join(' + ')}` : `${formatCount(at(cards, 0), 'card')} left`;
}
