import { at } from '../../../core/lists.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { seatAfter, seatBefore, type UnoView } from '../../../games/uno/classic/view.ts';
import { HandModel } from './hand-model.ts';
import { stopsNext } from './position.ts';

/** One way to play a card, and how the table would stand after it. */
export interface Candidate {
  readonly index: number;
  readonly card: Card;
  /** The colour in play afterwards. */
  readonly color: Color;
  /** The cards left in the hand. */
  readonly rest: readonly Card[];
  /** Whether the same player moves again. */
  readonly playsAgain: boolean;
  /** The chance that whoever else moves next has no card that fits. */
  readonly blockChance: number;
  /** How near that player is to going out: 1 with one card, falling towards 0 with many. */
  readonly threat: number;
}

/** Every way to play the cards at these places in the hand. */
export function candidatesOf(view: UnoView, playable: readonly number[]): Candidate[] {
  const { table, hand, handSizes } = view;
  const models: HandModel[] = [];
  return playable.flatMap((index) => {
    const card = at(hand, index);
    const rest = hand.toSpliced(index, 1);
    const seat = nextToPlay(card, view);
    const playsAgain = seat === table.turn;
    const threat = playsAgain ? 0 : 1 / at(handSizes, seat);
    return (card.color === null ? COLORS : [card.color]).map((color) => {
      if (playsAgain) return { index, card, color, rest, playsAgain, blockChance: 0, threat };
      models[seat] ??= new HandModel(view, seat);
      const blockChance = models[seat].chanceOfNo((held) => held.matches(color, card.value));
      return { index, card, color, rest, playsAgain, blockChance, threat };
    });
  });
}

function nextToPlay(card: Card, view: UnoView): number {
  const { table } = view;
  const next = seatAfter(table, table.turn);
  if (stopsNext(card, view)) return seatAfter(table, next);
  return card.value === 'reverse' ? seatBefore(table, table.turn) : next;
}
