import { at, range, wrapAround } from '../../../core/lists.ts';
import type { Dice } from '../../../games/monopoly/model/dice.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { highlightsOf, type MonopolyHighlight } from '../../../games/monopoly/text/highlights.ts';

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
  /** Where this walk began. */
  readonly from: number;
  readonly isLifted: boolean;
}

/** One picture of a move as it plays out: what is drawn otherwise than the game already has it. */
export interface AnimationFrame {
  readonly ms: number;
  /** How many of the move's last events have yet to happen. */
  readonly pendingEvents: number;
  /** Counts the frames of a tumble or a banner. */
  readonly tick?: number;
  readonly tumbling?: Dice;
  readonly piece?: MovingPiece;
  readonly card?: DrawnCard;
  readonly highlight?: MonopolyHighlight;
}

/** The frames of a move from the table `before` it: the dice tumble, the piece hops, and a card turns over. */
export function moveFrames(events: readonly MonopolyEvent[], before: Table): AnimationFrame[] {
  const frames: AnimationFrame[] = [];
  const standing = (seat: number, square: number): MovingPiece => ({ seat, square, from: square, isLifted: false });
  const mover = events.find((event) => event.type === 'moved' || event.type === 'jailed')?.seat;
  let piece = mover === undefined ? undefined : standing(mover, at(before.players, mover).position);

  for (const [place, event] of events.entries()) {
    const pendingEvents = events.length - place;
    if (event.type === 'rolled') {
      for (const tick of range(TUMBLES))
        frames.push({ ms: TUMBLE_MS, pendingEvents, tick, tumbling: tumble(event.dice, tick), piece });
    } else if (event.type === 'moved') {
      const { seat, square, steps } = event;
      const count = before.squares.length;
      const from = wrapAround(square - steps, count);
      const hops = Math.min(Math.abs(steps), MAX_HOPS);
      const previous = events[place - 1];
      const hasSalary = previous?.type === 'paid' && previous.reason === 'salary';
      for (let hop = 1; hop < hops; hop++) {
        const reach = from + Math.round((steps * hop) / hops);
        const hopping = { seat, from, square: wrapAround(reach, count), isLifted: (hops - hop) % 2 === 1 };
        // The salary comes before the move among the events, but shows only once GO is passed.
        frames.push({ ms: HOP_MS, pendingEvents: pendingEvents + Number(hasSalary && reach < count), piece: hopping });
      }
      piece = standing(seat, square);
    } else if (event.type === 'drew')
      frames.push({ ms: CARD_MS, pendingEvents: pendingEvents - 1, piece, card: event });
  }
  return frames;
}

/** The frames in which the lights run round each banner that a move brings, the winner's last. */
export function bannerFrames(events: readonly MonopolyEvent[], after: Table): AnimationFrame[] {
  const lights = (count: number, highlight?: MonopolyHighlight): AnimationFrame[] =>
    range(count).map((tick) => ({ ms: LIGHTS.ms, pendingEvents: 0, tick, highlight }));
  return [
    ...highlightsOf(events, after).flatMap((highlight) => lights(LIGHTS.frames, highlight)),
    ...lights(after.ending === null ? 0 : 3 * LIGHTS.frames),
  ];
}

/** The faces on the way follow from the throw, so that the same move always looks the same. */
function tumble([first, second]: Dice, tick: number): Dice {
  return [wrapAround(first + 2 * tick, 6) + 1, wrapAround(second + 5 * tick + 3, 6) + 1];
}
