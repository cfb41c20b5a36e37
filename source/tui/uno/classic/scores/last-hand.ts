import type { Card } from '../../../../games/uno/card.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';

/** How a hand of Uno ended: the card with which its winner went out, and the cards that each seat had left. */
export interface LastHand {
  readonly card: Card;
  readonly hands: readonly (readonly Card[])[];
}

/** Returns how the last scored hand ended. Returns null before any has, and for a game that was ended early. */
export function lastHandOf({ log, view: { table } }: Pick<MatchSnapshot<UnoView>, 'log' | 'view'>): LastHand | null {
  if (table.phase.kind === 'over' && table.phase.winners !== undefined) return null;
  const ending = log.findLast((events) => events.some(({ type }) => type === 'scored')) ?? [];
  const card = ending.find((event) => event.type === 'played')?.card;
  const revealed = ending.filter((event) => event.type === 'revealed');
  const hands = table.names.map((_name, seat) => revealed.find((event) => event.seat === seat)?.cards ?? []);
  return card === undefined ? null : { card, hands };
}
