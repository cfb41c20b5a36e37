import { at, range, wrapAround } from '../../../core/lists.ts';
import { SPEED_FACES, type Throw } from '../../../games/monopoly/model/dice.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { highlightsOf, type MonopolyHighlight } from '../../../games/monopoly/text/highlights.ts';

const TUMBLES = 4;
const TUMBLE_MS = 55;
const HOP_MS = 50;
/** The most hops in a piece's animated move. A longer move covers several squares with each hop. */
const MAX_HOPS = 9;
const CARD_MS = 1300;
/** How long a piece rests on the first square of an Advance, so that its two moves can be told apart. */
const REST_MS = 450;
const LIGHTS = { frames: 10, ms: 120 };

/** The event in which a player draws a Chance or Community Chest card. */
export type DrawnCard = Extract<MonopolyEvent, { type: 'drew' }>;

/** A player's piece during an animation, drawn at a square that may differ from its position in the game state. */
export interface MovingPiece {
  readonly seat: number;
  readonly square: number;
  /** The square from which the piece started moving. */
  readonly from: number;
  readonly isLifted: boolean;
}

/** One frame of a move's animation: the dice, piece, card or banner to draw over the game's final state. */
export interface AnimationFrame {
  readonly ms: number;
  /** The number of game events at the end of the animated move that this animation frame has not yet reached. */
  readonly pendingEvents: number;
  /**
   * A frame counter for repeating effects. It makes rolling dice bounce, and it flashes the decorative lights on a
   * banner that announces a big event, such as a bankruptcy.
   */
  readonly tick?: number;
  readonly tumbling?: Throw;
  readonly piece?: MovingPiece;
  readonly card?: DrawnCard;
  readonly highlight?: MonopolyHighlight;
}

/** Returns the frames that animate a move, in which the dice tumble, the piece hops and any drawn card is shown. */
export function moveFrames(events: readonly MonopolyEvent[], before: Table): AnimationFrame[] {
  const frames: AnimationFrame[] = [];
  const standing = (seat: number, square: number): MovingPiece => ({ seat, square, from: square, isLifted: false });
  const mover = events.find((event) => event.type === 'moved' || event.type === 'jailed')?.seat;
  let piece = mover === undefined ? undefined : standing(mover, at(before.players, mover).position);

  for (const [place, event] of events.entries()) {
    const pendingEvents = events.length - place;
    if (event.type === 'rolled') {
      for (const tick of range(TUMBLES))
        frames.push({ ms: TUMBLE_MS, pendingEvents, tick, tumbling: tumble(event, tick), piece });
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
        // The GO salary is logged before the piece's movement, but is animated only once the piece passes GO.
        frames.push({ ms: HOP_MS, pendingEvents: pendingEvents + Number(hasSalary && reach < count), piece: hopping });
      }
      piece = standing(seat, square);
    } else if (event.type === 'advanced' && event.target !== null) frames.push({ ms: REST_MS, pendingEvents, piece });
    else if (event.type === 'drew') frames.push({ ms: CARD_MS, pendingEvents: pendingEvents - 1, piece, card: event });
  }
  return frames;
}

/** Returns animation frames of a flashing banner for each big event in a move, such as a full set, then for a win. */
export function bannerFrames(events: readonly MonopolyEvent[], after: Table): AnimationFrame[] {
  const lights = (count: number, highlight?: MonopolyHighlight): AnimationFrame[] =>
    range(count).map((tick) => ({ ms: LIGHTS.ms, pendingEvents: 0, tick, highlight }));
  return [
    ...highlightsOf(events, after).flatMap((highlight) => lights(LIGHTS.frames, highlight)),
    ...lights(after.ending === null ? 0 : 3 * LIGHTS.frames),
  ];
}

/** Returns the faces of the dice in mid-roll. They derive from the result, so a move always animates the same way. */
function tumble({ dice: [first, second], speed }: Throw, tick: number): Throw {
  return {
    dice: [wrapAround(first + 2 * tick, 6) + 1, wrapAround(second + 5 * tick + 3, 6) + 1],
    speed: speed && at(SPEED_FACES, wrapAround(first + 5 * tick, 6)),
  };
}
