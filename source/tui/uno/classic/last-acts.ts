import { at } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { UnoEvent } from '../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Log } from '../../../match/history.ts';

/** Far enough back for every seat of a full table to have acted. */
const MOVES_READ = 60;

/** What a seat last did, or had done to it. */
export interface LastAct {
  /** The ways to say it, the longest first. */
  readonly texts: readonly string[];
  /** The card that follows the words. */
  readonly card?: Card;
  readonly isSetback?: boolean;
}

/** How a seat stands in the story of this hand. */
export interface SeatStory {
  readonly act: LastAct | null;
  /** Whether it has called Uno for the one card that it holds. */
  readonly hasCalled: boolean;
}

const FRESH: SeatStory = { act: null, hasCalled: false };
const RESIGNED: SeatStory = { act: { texts: ['resigned'], isSetback: true }, hasCalled: false };

/** Each seat's last act, read from the end of the log. */
export function seatStories(log: Log<UnoEvent>, { table, handSizes }: UnoView): SeatStory[] {
  let stories = table.names.map(() => FRESH);
  let previous: UnoEvent | undefined;
  for (const event of log.slice(-MOVES_READ).flat()) {
    if ('only' in event) continue;
    if (event.type === 'dealt') stories = stories.map(() => FRESH);
    if (event.type === 'swapped' || event.type === 'rotated') {
      const hasMoved = (seat: number): boolean =>
        event.type !== 'swapped' || seat === event.seat || seat === event.other;
      stories = stories.map((story, seat) => (hasMoved(seat) ? { ...story, hasCalled: false } : story));
    }
    if ('seat' in event) {
      const story = stories[event.seat] ?? FRESH;
      const hasCalled = event.type === 'played' ? event.uno : event.type === 'called' || story.hasCalled;
      stories[event.seat] = { act: actOf(event, previous, table.names) ?? story.act, hasCalled };
    }
    previous = event;
  }
  return stories.map((story, seat) =>
    table.resigned.includes(seat) ? RESIGNED : { ...story, hasCalled: story.hasCalled && at(handSizes, seat) === 1 },
  );
}

function actOf(event: UnoEvent, previous: UnoEvent | undefined, names: readonly string[]): LastAct | null {
  switch (event.type) {
    case 'played':
      return {
        texts: previous?.type === 'jumped' ? ['jumped in with', 'jumped in:', ''] : ['played', ''],
        card: event.card,
      };
    case 'named':
      return { texts: [`named ${event.color}`, event.color] };
    case 'drew':
      return { texts: [event.count === 1 ? 'drew a card' : `drew ${event.count} cards`, `drew ${event.count}`] };
    case 'passed':
      return { texts: ['drew and passed', 'passed'] };
    case 'penalised': {
      const cause = previous?.type === 'caught' ? 'caught, drew' : 'had to draw';
      return { texts: [`${cause} ${event.count}`, `drew ${event.count}`], isSetback: true };
    }
    case 'skipped':
      return previous?.type === 'penalised'
        ? { texts: [`drew ${previous.count}, skipped`, `drew ${previous.count}`], isSetback: true }
        : { texts: ['was skipped', 'skipped'], isSetback: true };
    case 'caught':
      return { texts: [`caught ${names[event.other]}`, 'a catch'] };
    case 'swapped':
      return { texts: [`swapped with ${names[event.other]}`, 'swapped'] };
    case 'challenged':
      return { texts: [`challenged ${names[event.other]}`, 'challenged', 'doubted'] };
    default:
      return null;
  }
}

/** An act in words, with its card. */
export function describeAct({ texts, card }: LastAct): string {
  return [texts[0], card?.name].join(' ').trim();
}
