// The figures of a game of Uno that the Tour's objectives ask for. Each is about the person's seat.

import { isBluff } from '../../bots/uno/classic/position.ts';
import type { UnoEvent } from '../../games/uno/classic/model/events.ts';
import { isSameTeam } from '../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../games/uno/classic/model/view.ts';
import { largestOf, type Measure, OWN_SEAT, totalOf, WIN } from '../table.ts';

type UnoMeasure = Measure<UnoView, UnoEvent>;

/** The hands that the person or their partner has won. */
export const HANDS_WON: UnoMeasure = totalOf(
  (event, { table }) => event.type === 'scored' && isSameTeam(table, event.seat, OWN_SEAT),
);

/** The hands that the person's opponents have won. */
export const HANDS_LOST: UnoMeasure = totalOf(
  (event, { table }) => event.type === 'scored' && !isSameTeam(table, event.seat, OWN_SEAT),
);

/** The most points that the person has scored in one hand. */
export const BEST_HAND: UnoMeasure = largestOf((event) =>
  event.type === 'scored' && event.seat === OWN_SEAT ? event.points : 0,
);

/** How often the person has called Uno. */
export const CALLS: UnoMeasure = totalOf(
  (event) => (event.type === 'called' || (event.type === 'played' && event.uno)) && event.seat === OWN_SEAT,
);

/** How often the person has caught a missed call. */
export const CATCHES: UnoMeasure = totalOf((event) => event.type === 'caught' && event.seat === OWN_SEAT);

/** How often the person has been caught. */
export const TIMES_CAUGHT: UnoMeasure = totalOf((event) => event.type === 'caught' && event.other === OWN_SEAT);

/** One if the person has won the game without being caught, and otherwise 0. */
export const CLEAN_WIN: UnoMeasure = {
  of: (attempt) => (TIMES_CAUGHT.of(attempt) === 0 ? WIN.measure.of(attempt) : 0),
};

/** The person's bluffs that the next player has accepted. */
export const BLUFFS: UnoMeasure = {
  of: ({ moves }) =>
    moves.filter(({ before, events }, number) => {
      const isOwn = events.some(
        (event) => event.type === 'played' && event.seat === OWN_SEAT && isBluff(event.card, before),
      );
      const answer = isOwn ? moves.slice(number + 1).find((later) => later.events.some(isAnswer)) : undefined;
      return answer?.events.every(({ type }) => type !== 'challenged') ?? false;
    }).length,
};

/** The bluffs that the person has exposed by a challenge. */
export const BLUFFS_EXPOSED: UnoMeasure = totalOf(
  (event) => event.type === 'challenged' && event.seat === OWN_SEAT && event.bluff,
);

/** The most cards that an opponent has had to draw at once. */
export const LARGEST_PENALTY: UnoMeasure = largestOf((event, { table }) =>
  event.type === 'penalised' && !isSameTeam(table, event.seat, OWN_SEAT) ? event.count : 0,
);

/** The Flip cards that the person has played. */
export const FLIPS: UnoMeasure = totalOf(
  (event) => event.type === 'played' && event.seat === OWN_SEAT && event.card.value === 'flip',
);

/** How often an opponent has been knocked out. */
export const KNOCKOUTS: UnoMeasure = totalOf((event) => event.type === 'knocked-out' && event.seat !== OWN_SEAT);

/** Returns whether an event settles a drawing wild: by a challenge, or by the drawing of its cards. */
function isAnswer({ type }: UnoEvent): boolean {
  return type === 'challenged' || type === 'penalised';
}
