import { at } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { UnoStackEvent } from '../../../games/uno/stack/events.ts';
import type { UnoStackView } from '../../../games/uno/stack/rules.ts';
import { type FlightFrame, flightFrames } from '../table/flight.ts';

/** The start or end of a card's animation in Uno Stack: a pile, off screen (`away`), or a card's spot in a hand. */
export type StackPlace = 'deck' | 'top' | 'away' | { readonly card: Card; readonly hand: readonly Card[] };

/** One frame of the animation of an Uno Stack move. */
export interface StackFrame extends FlightFrame<StackPlace> {
  /** Uno Stack's pile as it was before the animated move, which stays on screen until the played card has landed. */
  readonly stack?: UnoStackView['stack'];
}

/**
 * Returns the animation frames for drawing or playing a card in Uno Stack. Remove and Bottom
 * cards take cards off the pile rather than staying on it, so they fly off screen after they land.
 */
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
