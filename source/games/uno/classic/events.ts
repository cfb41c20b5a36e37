import { at } from '../../../core/lists.ts';
import { capitalize, formatCount, formatList } from '../../../core/text.ts';
import type { Card, Color } from '../card.ts';
import type { UnoView } from './view.ts';

/** What happens in classic Uno. Cards that one seat alone may see travel in events of their own, marked `only`. */
export type UnoEvent =
  | { readonly type: 'dealt'; readonly seat: number; readonly hand: number; readonly top: Card }
  | {
      readonly type: 'played';
      readonly seat: number;
      readonly card: Card;
      readonly color: Color;
      readonly uno: boolean;
    }
  | { readonly type: 'named'; readonly seat: number; readonly color: Color }
  | { readonly type: 'drew' | 'penalised'; readonly seat: number; readonly count: number }
  | { readonly type: 'received'; readonly only: number; readonly cards: readonly Card[] }
  | { readonly type: 'passed' | 'skipped' | 'won'; readonly seat: number }
  | { readonly type: 'reversed' | 'reshuffled' | 'rotated' }
  | { readonly type: 'caught' | 'swapped'; readonly seat: number; readonly other: number }
  | { readonly type: 'challenged'; readonly seat: number; readonly other: number; readonly bluff: boolean }
  | { readonly type: 'shown'; readonly only: number; readonly other: number; readonly cards: readonly Card[] }
  | { readonly type: 'scored'; readonly seat: number; readonly points: number; readonly total: number };

/** The sentence that tells an event. */
export function narrateUno(event: UnoEvent, { table }: UnoView): string {
  const name = (seat: number): string => at(table.names, seat);
  switch (event.type) {
    case 'dealt':
      return `${name(event.seat)} dealt hand ${event.hand} and turned up ${event.top.name}.`;
    case 'played': {
      const named = event.card.isWild ? ` and named ${capitalize(event.color)}` : '';
      return `${name(event.seat)} played ${event.card.name}${named}.${event.uno ? ' "Uno!"' : ''}`;
    }
    case 'named':
      return `${name(event.seat)} named ${capitalize(event.color)}.`;
    case 'drew':
      return event.count === 0
        ? `${name(event.seat)} found nothing to draw.`
        : `${name(event.seat)} drew ${formatCount(event.count, 'card')}.`;
    case 'penalised':
      return `${name(event.seat)} had to draw ${formatCount(event.count, 'card')}.`;
    case 'received':
      return `You got ${namesOf(event.cards)}.`;
    case 'passed':
      return `${name(event.seat)} passed.`;
    case 'skipped':
      return `${name(event.seat)} was skipped.`;
    case 'reversed':
      return 'Play changed direction.';
    case 'reshuffled':
      return 'The discards were shuffled into a new draw pile.';
    case 'rotated':
      return 'Every hand was passed on to the next player.';
    case 'caught':
      return `${name(event.seat)} caught ${name(event.other)}, who had not called Uno.`;
    case 'swapped':
      return `${name(event.seat)} swapped hands with ${name(event.other)}.`;
    case 'challenged':
      return `${name(event.seat)} challenged ${name(event.other)}, who was ${event.bluff ? 'bluffing' : 'honest'}.`;
    case 'shown':
      return `${name(event.other)} showed you ${namesOf(event.cards)}.`;
    case 'scored':
      return `${name(event.seat)} went out and scored ${formatCount(event.points, 'point')}, for a total of ${event.total}.`;
    case 'won':
      return `${name(event.seat)} won the game.`;
  }
}

function namesOf(cards: readonly Card[]): string {
  return formatList(cards.map((card) => card.name));
}
