import { sum } from '../../../../core/lists.ts';
import type { Card } from '../../../../games/uno/card.ts';
import { pointsOf } from '../../../../games/uno/classic/model/deck.ts';
import { isSameTeam } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoTable, UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';

/** How a hand of Uno ended. */
export interface LastHand {
  /** The card with which the winner went out, or null if they were the last one in. */
  readonly card: Card | null;
  /** The cards that each seat had left to be scored. */
  readonly hands: readonly (readonly Card[])[];
  /** Why each seat has no cards to be scored, if it has none. */
  readonly fates: readonly Fate[];
}

/** Why a seat has no cards to be scored at the end of a hand. */
type Fate = 'went out' | 'last one in' | 'also won' | 'knocked out' | 'resigned';

/** Returns how the last scored hand ended. Returns null before any has, and for a game that was ended early. */
export function lastHandOf({ log, view: { table } }: Pick<MatchSnapshot<UnoView>, 'log' | 'view'>): LastHand | null {
  if (table.phase.kind === 'over' && table.phase.winners !== undefined) return null;
  const ending = log.findLast((events) => events.some(({ type }) => type === 'scored')) ?? [];
  const scored = ending.find((event) => event.type === 'scored');
  if (scored === undefined) return null;
  const revealed = ending.filter((event) => event.type === 'revealed');
  const fateOf = (seat: number): Fate => {
    if (seat === scored.seat) return scored.lastIn ? 'last one in' : 'went out';
    if (table.resigned.includes(seat)) return 'resigned';
    return isSameTeam(table, seat, scored.seat) ? 'also won' : 'knocked out';
  };
  return {
    card: ending.find((event) => event.type === 'played')?.card ?? null,
    hands: table.names.map((_name, seat) => revealed.find((event) => event.seat === seat)?.cards ?? []),
    fates: table.names.map((_name, seat) => fateOf(seat)),
  };
}

/** Returns the points that some cards are worth at a table. */
export function pointsIn(cards: readonly Card[], { rules }: UnoTable): number {
  return sum(cards, (card) => pointsOf(card, rules.deck));
}
