import type { Occasion } from '../../../../core/game/occasions.ts';
import { penaltyOf } from '../model/card-effects.ts';
import type { UnoEvent } from '../model/events.ts';

/** A penalty is worth a remark from this many cards. */
const HEAVY_PENALTY = 4;

/** Returns what one move's events give rivals to remark on, the biggest first. */
export function occasionsIn(events: readonly UnoEvent[]): Occasion[] {
  const all = events.flatMap(occasionsOf);
  return [...all.filter(({ kind }) => kind === 'hand'), ...all.filter(({ kind }) => kind !== 'hand')];
}

function occasionsOf(event: UnoEvent): Occasion[] {
  switch (event.type) {
    case 'scored':
      return [{ kind: 'hand', seat: event.seat }];
    case 'played':
      if (event.uno) return [{ kind: 'uno', seat: event.seat }];
      return penaltyOf(event.card) >= HEAVY_PENALTY ? [{ kind: 'attack', seat: event.seat }] : [];
    case 'caught':
      return caughtOut(event.seat, event.other);
    case 'challenged':
      return event.bluff ? caughtOut(event.seat, event.other) : [];
    case 'penalised':
      return event.count >= HEAVY_PENALTY ? [{ kind: 'hit', seat: event.seat }] : [];
    default:
      return [];
  }
}

function caughtOut(catcher: number, culprit: number): Occasion[] {
  return [
    { kind: 'caught', seat: culprit, other: catcher },
    { kind: 'gotcha', seat: catcher, other: culprit },
  ];
}
