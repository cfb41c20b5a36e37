import { at, wrapAround } from '../../../../core/lists.ts';
import type { Card } from '../../model/card.ts';
import { type Dice, rollDice } from '../../model/dice.ts';
import { type EffectOf, payment } from '../../model/effects.ts';
import type { Table } from '../../model/table.ts';
import { cachePerGame } from '../../model/table.ts';
import { BuyableSquare } from '../../squares/buyable-square.ts';
import type { Banker } from '../banker.ts';
import { MAX_CARDS_IN_A_ROW } from '../rule-sets.ts';
import { rollInJail, sendToJail } from './jail.ts';

const MAX_DOUBLES = 3;

const meaningsOf = cachePerGame(() => new WeakMap<Card, string>());

/** Applies a roll of the dice for the current player, including the rules for doubles and jail. */
export function applyRoll(banker: Banker, seat: number, dice: Dice): void {
  const { table } = banker;
  const steps = dice[0] + dice[1];
  const isDouble = table.rules.doubles && dice[0] === dice[1];
  const { jailed } = banker.player(seat);
  table.dice = dice;
  table.mayRoll = isDouble && !jailed;
  if (table.mayRoll) table.doubles++;
  banker.events.push({ type: 'rolled', seat, dice });
  if (jailed) rollInJail(banker, seat, steps, isDouble);
  else if (table.doubles === MAX_DOUBLES) sendToJail(banker, seat, 'doubles');
  else movePiece(banker, { kind: 'move', seat, steps, surcharge: null });
}

/** Moves a piece, pays the salary if it lands on GO or passes GO forwards, and schedules the square's effects. */
export function movePiece(banker: Banker, { seat, steps, surcharge }: EffectOf<'move'>): void {
  const { table } = banker;
  const reach = banker.player(seat).position + steps;
  const square = at(table.squares, wrapAround(reach, table.squares.length));
  banker.setPlayer(seat, banker.player(seat).moveTo(square.index));
  if (reach >= table.squares.length || square.role === 'go') {
    const { salary, doubleGo } = table.rules;
    banker.pay(payment(null, seat, doubleGo && square.role === 'go' ? 2 * salary : salary, 'salary'));
  }
  banker.events.push({ type: 'moved', seat, square: square.index, steps, cash: banker.player(seat).cash });

  let dice = table.dice ?? [0, 0];
  if (surcharge === 'tenfold' && square instanceof BuyableSquare && square.chargesRentTo(seat, table)) {
    dice = rollDice(banker.random);
    banker.events.push({ type: 'rolled-for-rent', seat, dice });
  }
  banker.schedule(square.land({ seat, roll: dice[0] + dice[1], surcharge }, table));
}

/** Draws a Chance or Community Chest card and schedules the card's effects. */
export function drawCard(banker: Banker, { seat, deck }: EffectOf<'draw'>): void {
  const { table } = banker;
  const cards = banker[deck];
  if (cards.length === 0 || ++banker.cardsDrawn > MAX_CARDS_IN_A_ROW) return;
  const card = table.rules.cycledDecks ? at(cards, 0) : banker.random.pick(cards);
  if (table.rules.cycledDecks)
    banker[deck] = card.order.kind === 'jail-card' ? cards.slice(1) : [...cards.slice(1), card];
  banker.events.push({ type: 'drew', seat, deck, card: card.text, meaning: meaningOf(table, card) });
  banker.schedule(card.effects(seat, deck, table));
}

/** Returns a card's description, cached because formatting money takes longer than all the rest of a move. */
function meaningOf(table: Table, card: Card): string {
  const known = meaningsOf(table);
  const meaning = known.get(card) ?? card.meaning(table);
  known.set(card, meaning);
  return meaning;
}
