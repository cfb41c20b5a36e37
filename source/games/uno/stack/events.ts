import * as v from 'valibot';
import { describeCallOff } from '../../../core/game/moves.ts';
import { StoredCount } from '../../../core/stored.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { StoredCard } from '../card.ts';

/** Validates a stored event, and is the definition of Uno Stack's events. */
export const StoredUnoStackEvent = v.variant('type', [
  v.object({ type: v.literal('dealt'), hand: v.array(StoredCard), top: StoredCard }),
  v.object({ type: v.literal('drew'), card: StoredCard }),
  v.object({ type: v.literal('played'), card: StoredCard, top: StoredCard }),
  v.object({ type: v.picklist(['gave-up', 'called-off']) }),
  v.object({ type: v.literal('won'), drawn: StoredCount }),
]);

/** What happens in Uno Stack. */
export type UnoStackEvent = Readonly<v.InferOutput<typeof StoredUnoStackEvent>>;

/** The sentence that tells an event. */
export function narrateUnoStack(event: UnoStackEvent): string {
  switch (event.type) {
    case 'dealt':
      return `Dealt ${formatList(event.hand.map((card) => card.name))}. The stack starts with ${event.top.name}.`;
    case 'drew':
      return `Drew ${event.card.name}.`;
    case 'played':
      return event.card.value === 'R' || event.card.value === 'B'
        ? `Played ${event.card.name}, which leaves ${event.top.name} on top.`
        : `Played ${event.card.name}.`;
    case 'gave-up':
      return 'You gave up.';
    case 'called-off':
      return describeCallOff();
    case 'won':
      return `The hand is empty: you win, with ${formatCount(event.drawn, 'card')} drawn.`;
  }
}
