import { at } from '../../../core/lists.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { seatAfter, seatBefore, type UnoView } from '../../../games/uno/classic/model/view.ts';
import { HandModel } from './hand-model.ts';
import { skipsNextPlayer } from './position.ts';

/** One way to play an Uno card (with a choice of colour, for a wild), and the position that results. */
export interface Candidate {
  readonly index: number;
  readonly card: Card;
  /** The colour that the next player must match after the card is played. */
  readonly color: Color;
  /** The cards left in the hand after the card is played. */
  readonly rest: readonly Card[];
  /** Whether playing the card gives the same player the next turn. */
  readonly playsAgain: boolean;
  /** The probability that the opponent who moves next has no playable card. */
  readonly blockChance: number;
  /** How close the next opponent is to winning: 1 divided by the number of cards in their hand. */
  readonly threat: number;
}

/** Lists every way to play the cards at the given indices in the hand, with one entry per colour for a wild. */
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
      const blockChance = models[seat].chanceOfHoldingNone((held) => held.matches(color, card.value));
      return { index, card, color, rest, playsAgain, blockChance, threat };
    });
  });
}

function nextToPlay(card: Card, view: UnoView): number {
  const { table } = view;
  const next = seatAfter(table, table.turn);
  if (skipsNextPlayer(card, view)) return seatAfter(table, next);
  return card.value === 'reverse' ? seatBefore(table, table.turn) : next;
}
