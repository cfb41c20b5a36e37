import { clamp, range } from '../../core/lists.ts';
import type { Card } from '../../games/uno/card.ts';
import type { Area } from '../components/layout/placed.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';

const STEPS = 5;
const STEP_MS = 45;

/** A card on its way between two places of a table, face down if it is null. */
export interface Flight<Place> {
  readonly card: Card | null;
  readonly from: Place;
  readonly to: Place;
}

/** A flight at one moment, some way between 0 and 1. */
export interface FlyingCard<Place> extends Flight<Place> {
  readonly progress: number;
}

/** One picture of some cards in the air. */
export interface FlightFrame<Place> {
  readonly ms: number;
  readonly flying: readonly FlyingCard<Place>[];
}

/** The frames in which some cards fly, each setting off `delay` frames after the one before. */
export function flightFrames<Place>(flights: readonly Flight<Place>[], delay: number = 0): FlightFrame<Place>[] {
  return range(flights.length === 0 ? 0 : STEPS + delay * (flights.length - 1)).map((frame) => ({
    ms: STEP_MS,
    flying: flights
      .map((flight, place) => ({ ...flight, progress: (frame - delay * place + 1) / (STEPS + 1) }))
      .filter(({ progress }) => progress > 0 && progress < 1),
  }));
}

/** Where a card of some size is, part of the way from the middle of one area to that of another. It slows as it lands. */
export function areaBetween(from: Area, to: Area, progress: number, size: BoxSize, screen: BoxSize): Area {
  const eased = 1 - (1 - progress) ** 1.5;
  const along = (start: 'x' | 'y', length: keyof BoxSize): number => {
    const [first, last] = [from[start] + from[length] / 2, to[start] + to[length] / 2];
    return clamp(Math.round(first + (last - first) * eased - size[length] / 2), 0, screen[length] - size[length]);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), ...size };
}
