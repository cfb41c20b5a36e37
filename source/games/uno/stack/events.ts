import * as v from 'valibot';
import { describeCallOff } from '../../../core/game/moves.ts';
import { StoredCount } from '../../../core/stored.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { StoredCard } from '../card.ts';

/** The schema of an Uno Stack event, from which the event type is inferred. */
export const StoredUnoStackEvent = v.variant('type', [
  v.object({ type: v.literal('dealt'), hand: v.array(StoredCard), top: StoredCard }),
  v.object({ type: v.literal('drew'), card: StoredCard }),
  v.object({ type: v.literal('played'), card: StoredCard, top: StoredCard }),
  v.object({ type: v.picklist(['gave-up', 'called-off']) }),
  v.object({ type: v.literal('won'), drawn: StoredCount }),
]);

/** Something that happened in a game of Uno Stack, such as a draw or a play. */
export type UnoStackEvent = Readonly<v.InferOutput<typeof StoredUnoStackEvent>>;

/** Returns the game log's sentence for an Uno Stack event. */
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
