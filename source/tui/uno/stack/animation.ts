import { at } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { UnoStackEvent } from '../../../games/uno/stack/events.ts';
import type { UnoStackView } from '../../../games/uno/stack/rules.ts';
import { type FlightFrame, flightFrames } from '../flight.ts';

/** Where a card can fly from or to. A card that is taken off goes `away`, and one in a hand is at its place there. */
export type StackPlace = 'deck' | 'top' | 'away' | { readonly card: Card; readonly hand: readonly Card[] };

/** One picture of a move as it plays out. */
export interface StackFrame extends FlightFrame<StackPlace> {
  /** The stack as it was, until the played card has landed. */
  readonly stack?: UnoStackView['stack'];
}

/** The frames of a move: a card is drawn or played, and a Remove or a Bottom then carries the top card off. */
export function stackFrames(
  events: readonly UnoStackEvent[],
  before: UnoStackView,
  { hand, stack }: UnoStackView,
): StackFrame[] {
  const event = at(events, 0);
  if (event.type === 'drew')
    return flightFrames<StackPlace>([{ card: event.card, from: 'deck', to: { card: event.card, hand } }]);
  if (event.type !== 'played') return [];
  const { card } = event;
  const landing = flightFrames<StackPlace>([{ card, from: { card, hand: before.hand }, to: 'top' }]);
  const taken = stack.getSize() < before.stack.getSize() ? [before.stack.peek(), card] : [card];
  const leaving = stack.getSize() > before.stack.getSize() ? [] : taken;
  return [
    ...landing.map((frame) => ({ ...frame, stack: before.stack })),
    ...flightFrames<StackPlace>(
      leaving.map((one) => ({ card: one, from: 'top', to: 'away' })),
      1,
    ),
  ];
}
