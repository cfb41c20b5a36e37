import * as v from 'valibot';
import { at } from '../../../../core/lists.ts';
import { Stack } from '../../../../core/stack.ts';
import { sortCards } from '../../card.ts';
import type { UnoState } from '../model/state.ts';

/** The schema of a prepared deal: for each of the first seats, the names of a few cards that its first hand has. */
export const StoredPreparedHands = v.object({ hands: v.array(v.pipe(v.array(v.string()), v.maxLength(3))) });

/** A prepared deal of Uno. */
export type PreparedHands = v.InferOutput<typeof StoredPreparedHands>;

/** Returns a new game in which each named card has been taken from the draw pile, in exchange for one of the hand. */
export function withPreparedHands(state: UnoState, prepared: PreparedHands): UnoState {
  const pile = state.drawPile.toArray();
  const hands = state.hands.map((dealt, seat) => {
    const hand = [...dealt];
    for (const [place, name] of (prepared.hands[seat] ?? []).entries()) {
      const found = pile.findIndex((card) => card.name === name);
      if (found >= 0) [hand[place], pile[found]] = [at(pile, found), at(hand, place)];
    }
    return sortCards(hand);
  });
  return { ...state, hands, drawPile: Stack.of(pile) };
}
