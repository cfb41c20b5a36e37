import { clamp, range } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';

const STEPS = 5;
const STEP_MS = 45;

/** An animated movement of one card between two places on the table. A null card is drawn face down. */
export interface Flight<Place> {
  readonly card: Card | null;
  readonly from: Place;
  readonly to: Place;
}

/** A moving card in one animation frame. `progress` runs from 0 at its origin to 1 at its destination. */
export interface FlyingCard<Place> extends Flight<Place> {
  readonly progress: number;
}

/** One animation frame: its duration, and the cards that are moving across the table. */
export interface FlightFrame<Place> {
  readonly ms: number;
  readonly flying: readonly FlyingCard<Place>[];
}

/** Returns the animation frames for a list of moving cards, each starting `delay` frames after the previous card. */
export function flightFrames<Place>(flights: readonly Flight<Place>[], delay: number = 0): FlightFrame<Place>[] {
  return range(flights.length === 0 ? 0 : STEPS + delay * (flights.length - 1)).map((frame) => ({
    ms: STEP_MS,
    flying: flights
      .map((flight, place) => ({ ...flight, progress: (frame - delay * place + 1) / (STEPS + 1) }))
      .filter(({ progress }) => progress > 0 && progress < 1),
  }));
}

/** Returns a moving card's area, interpolated between the centres of two areas with ease-out and kept on screen. */
export function areaBetween(from: Area, to: Area, progress: number, size: BoxSize, screen: BoxSize): Area {
  const eased = 1 - (1 - progress) ** 1.5;
  const along = (start: 'x' | 'y', length: keyof BoxSize): number => {
    const [first, last] = [from[start] + from[length] / 2, to[start] + to[length] / 2];
    return clamp(Math.round(first + (last - first) * eased - size[length] / 2), 0, screen[length] - size[length]);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), ...size };
}
