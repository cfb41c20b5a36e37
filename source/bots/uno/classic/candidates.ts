import { at } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { handAfter, needsColor, reverses } from '../../../games/uno/classic/model/card-effects.ts';
import { isSameTeam, playerCount, seatAfter, seatBefore } from '../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { colorsOf } from '../../../games/uno/classic/model/view.ts';
import { HandModel } from './hand-model.ts';
import { movesHand, victimOfPlay } from './position.ts';

/** One way to play an Uno card (with a choice of colour, for a wild), and the position that results. */
export interface Candidate {
  readonly index: number;
  readonly card: Card;
  /** The colour that the next player must match, or null if it cannot be known, as after a Flip or a Roulette. */
  readonly color: Color | null;
  /** The cards left in the hand after the card is played. */
  readonly rest: readonly Card[];
  /** The seat that plays the next card, unless a penalty is passed on. */
  readonly next: number;
  /** Whether playing the card gives the same player the next turn. */
  readonly playsAgain: boolean;
  /** The probability that the opponent who moves next has no playable card, or 0 if no opponent moves next. */
  readonly blockChance: number;
  /** How close the opponent who moves next is to winning: 1 divided by their number of cards, or else 0. */
  readonly threat: number;
  /** Returns the probability that a seat holds no card that passes a test. */
  chanceOfNone(seat: number, isOfSort: (card: Card) => boolean): number;
}

/** Lists every way to play the cards at the given indices in the hand, with one entry per colour for a wild. */
export function candidatesOf(view: UnoView, playable: readonly number[]): Candidate[] {
  const { table, hand, handSizes } = view;
  const models: HandModel[] = [];
  const chanceOfNone: Candidate['chanceOfNone'] = (seat, isOfSort) => {
    models[seat] ??= new HandModel(view, seat);
    return models[seat].chanceOfHoldingNone(isOfSort);
  };
  return playable.flatMap((index) => {
    const card = at(hand, index);
    const rest = handAfter(hand, index);
    const next = nextToPlay(card, view);
    const isOpponent = !isSameTeam(table, next, table.turn);
    // After a 0, or a 7 between two, the next player holds what is left of this hand.
    const getsRest = movesHand(card, view) && (card.value === '0' || playerCount(table) === 2);
    const threat = isOpponent ? 1 / (getsRest ? rest.length : at(handSizes, next)) : 0;
    return (needsColor(card) ? colorsOf(table) : [card.value === 'flip' ? null : card.color]).map((color) => {
      const fits = (held: Card): boolean => held.matches(color, card.value);
      const blockChance =
        !isOpponent || color === null ? 0 : getsRest ? Number(!rest.some(fits)) : chanceOfNone(next, fits);
      return { index, card, color, rest, next, playsAgain: next === table.turn, blockChance, threat, chanceOfNone };
    });
  });
}

function nextToPlay(card: Card, view: UnoView): number {
  const { table } = view;
  if (card.value === 'skip-all') return table.turn;
  return (reverses(card) ? seatBefore : seatAfter)(table, victimOfPlay(card, view) ?? table.turn);
}
