import { range, wrapAround } from '../../core/lists.ts';
import type { MonopolyEvent } from '../../games/monopoly/events.ts';
import { type Moment, momentsOf } from '../../games/monopoly/moments.ts';
import type { Dice, Table } from '../../games/monopoly/table.ts';

const TUMBLES = 4;
const TUMBLE_MS = 55;
const HOP_MS = 50;
/** A long walk takes longer hops, so as to be over in this many. */
const MAX_HOPS = 9;
const CARD_MS = 1300;
const LIGHTS = { frames: 10, ms: 120 };

/** The event of drawing a card. */
export type DrawnCard = Extract<MonopolyEvent, { type: 'drew' }>;

/** A piece that is not yet where the game has it. */
export interface MovingPiece {
  readonly seat: number;
  readonly square: number;
  readonly isLifted: boolean;
}

/** One picture of a move as it plays out: what is drawn otherwise than the game already has it. */
export interface AnimationFrame {
  readonly ms: number;
  /** How many of the move's last events have yet to happen. */
  readonly pending: number;
  /** Counts the frames of a tumble or a banner. */
  readonly tick?: number;
  readonly tumbling?: Dice;
  readonly piece?: MovingPiece;
  readonly card?: DrawnCard;
  readonly moment?: Moment;
}

/** The frames of a move: the dice tumble, the piece hops, a card turns over, and each moment has its banner. */
export function framesOf(events: readonly MonopolyEvent[], table: Table): AnimationFrame[] {
  const frames: AnimationFrame[] = [];
  const at = (seat: number, square: number, isLifted = false): MovingPiece => ({
    seat,
    square: wrapAround(square, table.squares.length),
    isLifted,
  });
  const firstWalk = events.find((event) => event.type === 'moved');
  let piece = firstWalk && at(firstWalk.seat, firstWalk.square - firstWalk.steps);

  for (const [place, event] of events.entries()) {
    const pending = events.length - place;
    if (event.type === 'rolled') {
      // The faces on the way follow from the throw, so that the same move always looks the same.
      const face = (die: number, turns: number): number => wrapAround(die + turns - 1, 6) + 1;
      for (const tick of range(TUMBLES)) {
        const tumbling: Dice = [face(event.dice[0], 2 * tick + 1), face(event.dice[1], 5 * tick + 4)];
        frames.push({ ms: TUMBLE_MS, pending, tick, tumbling, piece });
      }
    } else if (event.type === 'moved') {
      const { seat, square, steps } = event;
      const hops = Math.min(Math.abs(steps), MAX_HOPS);
      for (let left = hops - 1; left > 0; left--)
        frames.push({
          ms: HOP_MS,
          pending,
          piece: at(seat, square - Math.round((steps * left) / hops), left % 2 === 1),
        });
      piece = at(seat, square);
    } else if (event.type === 'drew') frames.push({ ms: CARD_MS, pending: pending - 1, piece, card: event });
  }
  for (const moment of momentsOf(events, table))
    for (const tick of range(LIGHTS.frames)) frames.push({ ms: LIGHTS.ms, pending: 0, tick, moment });
  return [...frames, ...(table.ending === null ? [] : celebration())];
}

/** The frames in which the lights run round the winner's banner. */
export function celebration(): AnimationFrame[] {
  return range(3 * LIGHTS.frames).map((tick) => ({ ms: LIGHTS.ms, pending: 0, tick }));
}
