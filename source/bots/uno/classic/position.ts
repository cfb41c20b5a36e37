import { at, maxBy, sum } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { isDrawCard, isDrawingWild, penaltyOf, victimOf } from '../../../games/uno/classic/model/card-effects.ts';
import { isSameTeam, seatBefore, seatsInHand } from '../../../games/uno/classic/model/seats.ts';
import { colorsOf, type UnoView } from '../../../games/uno/classic/model/view.ts';

/** Returns the number of cards of one colour in a hand. */
export function countOfColor(hand: readonly Card[], color: Color | null): number {
  return sum(hand, (card) => Number(card.color === color));
}

/** Returns the colour of the side in play for which `valueFor` is greatest. */
export function bestColor({ table }: UnoView, valueFor: (color: Color) => number): Color {
  const colors = colorsOf(table);
  return maxBy(colors, valueFor) ?? at(colors, 0);
}

/** Returns the most common colour in the viewer's hand. */
export function mostHeldColor(view: UnoView): Color {
  return bestColor(view, (color) => countOfColor(view.hand, color));
}

/** Returns the seats of the viewer's opponents who are still in the hand. A partner is no opponent. */
export function opponentsOf({ table, seat }: UnoView): number[] {
  return seatsInHand(table).filter((other) => !isSameTeam(table, seat ?? table.turn, other));
}

/** Returns the seat of the opponent with the fewest cards. */
export function opponentWithFewestCards(view: UnoView): number {
  return maxBy(opponentsOf(view), (seat) => -at(view.handSizes, seat)) ?? 0;
}

/** Returns the seat that would lose its turn if the viewer played a card, or null. */
export function victimOfPlay(card: Card, { table, seat }: UnoView): number | null {
  return victimOf(table, seat ?? table.turn, card);
}

/** Whether playing a card makes the next player, or everyone else, lose their turn. */
export function skipsNextPlayer(card: Card, view: UnoView): boolean {
  return card.value === 'skip-all' || (victimOfPlay(card, view) ?? view.seat) !== view.seat;
}

/** Whether a card would make the viewer's partner draw or lose a turn, without ending the hand. */
export function hitsPartner(card: Card, view: UnoView): boolean {
  const { table, seat, hand } = view;
  if (!table.rules.teams || hand.length === 1 || seat === null) return false;
  const victim = victimOfPlay(card, view) ?? seat;
  return victim !== seat && isSameTeam(table, seat, victim);
}

/** Whether a card's penalty would come back to the viewer, who has no other card with which to pass it on. */
export function backfires(card: Card, view: UnoView): boolean {
  const { hand, seat } = view;
  if (victimOfPlay(card, view) !== seat || hand.length === 1) return false;
  const answers = hand.filter((held) => penaltyOf(held) >= penaltyOf(card));
  return answers.length < hand.length && answers.every((held) => victimOfPlay(held, view) === seat);
}

/** Whether a card is a drawing wild that would lose a challenge, because the player holds the current colour. */
export function isBluff(card: Card, { table, hand }: UnoView): boolean {
  const canBeChallenged = table.rules.challenges && isDrawingWild(card) && table.phase.kind !== 'penalty';
  return canBeChallenged && hand.some(({ color }) => color === table.color);
}

/** Whether playing a card gives the viewer's hand to another player. */
export function movesHand({ value }: Card, { table, hand }: UnoView): boolean {
  return table.rules.sevenZero && (value === '7' || value === '0') && hand.length > 1;
}

/** Returns how many of some cards are wilds or draw cards. */
export function countStrongCards(cards: readonly Card[]): number {
  return sum(cards, (card) => Number(card.isWild || isDrawCard(card)));
}

/** Returns how much smaller the player's hand gets when a 7 or 0 swaps hands. Negative if the hand gets larger. */
export function cardsShed(card: Card, view: UnoView): number {
  const { table, seat, handSizes, hand } = view;
  if (!movesHand(card, view)) return 0;
  const giver = card.value === '7' ? opponentWithFewestCards(view) : seatBefore(table, seat ?? 0);
  return hand.length - 1 - at(handSizes, giver);
}

/** Returns why a careful player would rather draw or take a penalty than play a card, or null if they would not. */
export function objectionTo(card: Card, view: UnoView): string | null {
  if (backfires(card, view)) return 'your Wild Reverse Draw 4 would hit you';
  return hasCardsToDraw(view) && cardsShed(card, view) < -2 ? 'playing would trade your hand for a larger one' : null;
}

/** Whether any card is left to draw. Without one, a bot plays what it would rather not, or all could pass for ever. */
export function hasCardsToDraw({ drawPileSize, setAsideSize, discardPileSize }: UnoView): boolean {
  return drawPileSize + setAsideSize + discardPileSize > 1;
}

/** Returns the opponent whose draw card the viewer most recently had to take cards for, or null. */
export function lastAttacker(view: UnoView): number | null {
  const { sightings } = view.table;
  for (let place = sightings.length - 1; place > 0; place--) {
    const [cause, effect] = [at(sightings, place - 1), at(sightings, place)];
    const isAttack = cause.kind === 'played' && isDrawCard(cause.card) && effect.kind === 'penalised';
    if (isAttack && effect.seat === view.seat && opponentsOf(view).includes(cause.seat)) return cause.seat;
  }
  return null;
}
