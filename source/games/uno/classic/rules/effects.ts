import { at } from '../../../../core/lists.ts';
import { Stack } from '../../../../core/stack.ts';
import { type Card, otherSide, sortCards } from '../../card.ts';
import { isDrawCard, penaltyOf, reverses, victimOf } from '../model/card-effects.ts';
import { isInHand, seatBefore } from '../model/seats.ts';
import { frontOf, turnedOver } from '../model/two-sided-card.ts';
import type { Dealer } from './dealer.ts';
import { dealTopPenalty } from './drawing.ts';
import { passTurn, reverseDirection, skipTurn } from './turns.ts';

/** Applies the effect of the card that a seat has played. `stacked` is the penalty built up by earlier cards. */
export function applyCardEffect(dealer: Dealer, seat: number, card: Card, stacked: number): void {
  const { table } = dealer;
  const victim = victimOf(table, seat, card);
  if (reverses(card)) reverseDirection(dealer);
  if (card.value === 'flip') {
    flip(dealer, seat);
    if (table.color === null) table.phase = { kind: 'color', after: 'flip' };
    else passTurn(dealer, seat);
  } else if (card.value === 'skip-all') {
    dealer.events.push({ type: 'skipped-all', seat });
    table.phase = { kind: 'play' };
  } else if (victim === null) passTurn(dealer, seat);
  else if (card.value === 'roulette') {
    table.turn = victim;
    table.phase = { kind: 'color', after: 'roulette' };
  } else if (isDrawCard(card)) threaten(dealer, seat, victim, stacked + penaltyOf(card));
  else skipTurn(dealer, victim);
}

/** Applies what a player's last card does to the hands that are about to be scored. Nobody is asked anything. */
export function applyLastCard(dealer: Dealer, seat: number, card: Card, stacked: number): void {
  const victim = victimOf(dealer.table, seat, card) ?? seat;
  if (card.value === 'flip') flip(dealer, seat);
  else if (isDrawCard(card) && card.value !== 'roulette' && victim !== seat)
    dealTopPenalty(dealer, victim, stacked + penaltyOf(card));
}

/** Exchanges the hands of two seats after a 7, which ends the first seat's turn. */
export function swapHands(dealer: Dealer, seat: number, other: number): void {
  dealer.events.push({ type: 'swapped', seat, other });
  moveHands(dealer, seat, (owner) => (owner === seat || owner === other ? seat + other - owner : owner));
}

/** Passes every hand on in the direction of play after a 0, which ends the seat's turn. */
export function rotateHands(dealer: Dealer, seat: number): void {
  const { table } = dealer;
  dealer.events.push({ type: 'rotated' });
  moveHands(dealer, seat, (owner) => (isInHand(table, owner) ? seatBefore(table, owner) : owner));
}

function moveHands(dealer: Dealer, seat: number, sourceSeatOf: (owner: number) => number): void {
  const sources = dealer.hands.map((_hand, owner) => sourceSeatOf(owner));
  dealer.given = dealer.hands.map((hand, giver) =>
    sources[giver] === giver ? null : { to: sources.indexOf(giver), cards: hand.map(frontOf) },
  );
  dealer.hands = sources.map((source) => at(dealer.hands, source));
  dealer.table.exposed = null;
  dealer.recordMove({ kind: 'moved-hands', seat });
  passTurn(dealer, seat);
}

/** Turns over every hand and both piles. */
function flip(dealer: Dealer, seat: number): void {
  const { table } = dealer;
  dealer.hands = dealer.hands.map((hand) => sortCards(turnedOver(hand)));
  dealer.drawPile = Stack.of(turnedOver(dealer.drawPile.toArray()));
  dealer.turnDiscardsOver();
  dealer.given = [];
  const top = table.discards.peek();
  table.side = otherSide(table.side);
  table.color = top.color;
  dealer.recordMove({ kind: 'moved-hands', seat });
  dealer.events.push({ type: 'flipped', side: table.side, top });
}

/** Asks the victim of the draw card on top to answer it, or deals the penalty if the rules allow no answer. */
function threaten(dealer: Dealer, seat: number, victim: number, cards: number): void {
  const { table } = dealer;
  const { challenges, stacking, stackAny } = table.rules;
  const card = table.discards.peek();
  const challengeable = challenges && card.isWild && cards === penaltyOf(card) ? seat : null;
  // When draw cards can be stacked, the victim is asked to respond even if they have no draw card to stack. Dealing the
  // penalty at once would tell everyone that this player has no such card.
  if (challengeable !== null || ((stacking || stackAny) && cards > 0)) {
    table.turn = victim;
    table.phase = { kind: 'penalty', cards, challengeable };
  } else {
    dealTopPenalty(dealer, victim, cards);
    skipTurn(dealer, victim);
  }
}
