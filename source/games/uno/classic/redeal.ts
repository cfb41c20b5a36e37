import type { Step } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { seedState } from '../../../core/random.ts';
import { Dealer } from './dealer.ts';
import type { UnoEvent } from './events.ts';
import type { UnoState } from './state.ts';

/** Shuffles some seats' hands into the draw pile by a new seed, and deals each of them as many cards again. */
export function redeal(state: UnoState, seed: string, seats: readonly number[]): Step<UnoState, UnoEvent> {
  const dealer = new Dealer({ ...state, random: seedState(seed) });
  const { table, events } = dealer;
  dealer.shuffleIn([...state.drawPile.toArray(), ...seats.flatMap((seat) => at(state.hands, seat))]);
  for (const seat of seats) {
    dealer.hands[seat] = [];
    const cards = dealer.give(seat, (_card, count) => count === at(state.hands, seat).length);
    if (seat === table.turn && state.drawn !== null) dealer.drawn = at(cards, 0);
    // Bots must forget what they had inferred about the old hand.
    dealer.recordMove({ kind: 'moved-hands', seat });
    events.push({ type: 'redealt', seat }, { type: 'received', only: seat, cards });
  }
  // A player who has not called Uno still holds one card, and can still be caught.
  table.exposed = state.table.exposed;
  return dealer.finish();
}
