import * as v from 'valibot';
import { describeCallOff } from '../../../core/game/moves.ts';
import { at } from '../../../core/lists.ts';
import { StoredCount } from '../../../core/stored.ts';
import { capitalize, formatCount, formatList } from '../../../core/text.ts';
import { type Card, COLORS, StoredCard } from '../card.ts';
import type { UnoView } from './view.ts';

const seat = StoredCount;
const color = v.picklist(COLORS);
const cards = v.pipe(v.array(StoredCard), v.readonly());

/** Validates a stored event, and is the definition of classic Uno's events. */
export const StoredUnoEvent = v.variant('type', [
  v.object({ type: v.literal('dealt'), seat, hand: StoredCount, top: StoredCard }),
  v.object({ type: v.literal('played'), seat, card: StoredCard, color, uno: v.boolean() }),
  v.object({ type: v.literal('named'), seat, color }),
  v.object({ type: v.literal('drew'), seat, count: StoredCount }),
  v.object({ type: v.literal('penalised'), seat, count: StoredCount }),
  v.object({ type: v.literal('skipped'), seat }),
  v.object({ type: v.literal('received'), only: seat, cards }),
  v.object({ type: v.picklist(['passed', 'called', 'jumped', 'resigned', 'redealt', 'won']), seat }),
  v.object({ type: v.picklist(['reversed', 'reshuffled', 'rotated', 'stopped', 'called-off']) }),
  v.object({ type: v.picklist(['caught', 'swapped']), seat, other: seat }),
  v.object({ type: v.literal('challenged'), seat, other: seat, bluff: v.boolean() }),
  v.object({ type: v.literal('shown'), only: seat, other: seat, cards }),
  v.object({ type: v.literal('revealed'), seat, cards, points: StoredCount }),
  v.object({ type: v.literal('scored'), seat, points: StoredCount, total: StoredCount }),
]);

/** What happens in classic Uno. Cards that one seat alone may see travel in events of their own, marked `only`. */
export type UnoEvent = Readonly<v.InferOutput<typeof StoredUnoEvent>>;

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
    case 'called':
      return `${name(event.seat)} called "Uno!" in time.`;
    case 'jumped':
      return `${name(event.seat)} jumped in!`;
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
    case 'revealed':
      return `${name(event.seat)} was left with ${namesOf(event.cards)}, worth ${formatCount(event.points, 'point')}.`;
    case 'scored':
      return `${name(event.seat)} went out and scored ${formatCount(event.points, 'point')}, for a total of ${event.total}.`;
    case 'resigned':
      return `${name(event.seat)} resigned.`;
    case 'redealt':
      return `The hand of ${name(event.seat)} was dealt afresh.`;
    case 'stopped':
      return 'The game was ended early, and is scored as it stands.';
    case 'called-off':
      return describeCallOff();
    case 'won':
      return `${name(event.seat)} won the game.`;
  }
}

function namesOf(cards: readonly Card[]): string {
  return formatList(cards.map((card) => card.name));
}
