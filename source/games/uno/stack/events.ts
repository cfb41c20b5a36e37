import { formatCount, formatList } from '../../../core/text.ts';
import type { Card } from '../card.ts';

/** What happens in Uno Stack. */
export type UnoStackEvent =
  | { readonly type: 'dealt'; readonly hand: readonly Card[]; readonly top: Card }
  | { readonly type: 'drew'; readonly card: Card }
  | { readonly type: 'played'; readonly card: Card; readonly top: Card }
  | { readonly type: 'won'; readonly drawn: number };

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
    case 'won':
      return `The hand is empty: you win, with ${formatCount(event.drawn, 'card')} drawn.`;
  }
}
