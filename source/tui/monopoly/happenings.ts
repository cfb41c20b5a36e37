import * as v from 'valibot';
import { StoredCount, StoredText } from '../../core/stored.ts';
import { StoredDeck } from '../../games/monopoly/effects.ts';
import type { LogEntry } from '../../match/history.ts';

// A log may come from a save, so the few events that screens draw from are checked before use.

/** A throw of the dice. */
export const Rolled = v.object({
  type: v.literal('rolled'),
  seat: StoredCount,
  dice: v.tuple([StoredCount, StoredCount]),
});

/** A piece's walk. */
export const Moved = v.object({
  type: v.literal('moved'),
  seat: StoredCount,
  square: StoredCount,
  steps: v.pipe(v.number(), v.integer(), v.minValue(-60), v.maxValue(60)),
});

/** A card that was drawn. */
export const Drew = v.object({ type: v.literal('drew'), deck: StoredDeck, card: StoredText, meaning: StoredText });

/** Everyone's score as a round begins or the game ends. */
export const Scored = v.object({ type: v.picklist(['round', 'ended']), scores: v.array(v.number()) });

/** The events of one shape among some. */
export function pick<Event>(shape: v.GenericSchema<unknown, Event>, events: readonly LogEntry[]): Event[] {
  return events.flatMap((event) => {
    const parsed = v.safeParse(shape, event, { abortEarly: true });
    return parsed.success ? [parsed.output] : [];
  });
}
