import type { Score } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { scoreOf, type UnoView } from '../model/view.ts';

/** Ranks the seats by points, then by fewest cards. Players who resigned come last, by how long they lasted. */
export function unoStandings({ table, handSizes }: UnoView): Score[] {
  const { names, resigned, rules } = table;
  const playing = [...names.keys()]
    .filter((seat) => !resigned.includes(seat))
    .map((seat) => ({
      seat,
      points: scoreOf(table, seat),
      text:
        rules.points === null && at(handSizes, seat) > 0
          ? `${formatCount(at(handSizes, seat), 'card')} left`
          : formatCount(scoreOf(table, seat), 'point'),
    }))
    .sort((a, b) => b.points - a.points || at(handSizes, a.seat) - at(handSizes, b.seat));
  return [...playing, ...resigned.toReversed().map((seat, place) => ({ seat, points: -1 - place, text: 'resigned' }))];
}
