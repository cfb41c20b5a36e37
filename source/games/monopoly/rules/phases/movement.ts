import { at, wrapAround } from '../../../../core/lists.ts';
import type { Card } from '../../model/card.ts';
import { distancesOf, isDouble, isTriple, type Throw, throwDice, totalOf } from '../../model/dice.ts';
import { type EffectOf, payment } from '../../model/effects.ts';
import type { Table } from '../../model/table.ts';
import { cachePerGame } from '../../model/table.ts';
import { BuyableSquare } from '../../squares/buyable-square.ts';
import type { Banker } from '../banker.ts';
import { MAX_CARDS_IN_A_ROW, MAX_DOUBLES } from '../rule-sets.ts';
import { advanceTarget, moveTo } from '../speed-die.ts';
import { rollInJail, sendToJail } from './jail.ts';

const meaningsOf = cachePerGame(() => new WeakMap<Card, string>());

/** Applies a throw of the dice for the current player, including the rules for doubles, jail and the speed die. */
export function applyRoll(banker: Banker, seat: number, thrown: Throw): void {
  const { table } = banker;
  const steps = totalOf(thrown);
  const isPair = table.rules.doubles && isDouble(thrown);
  const { jailed, position } = banker.player(seat);
  table.dice = thrown.dice;
  table.speed = thrown.speed ?? null;
  table.mayRoll = isPair && !jailed;
  if (table.mayRoll) table.doubles++;
  banker.events.push({ type: 'rolled', seat, ...thrown });
  if (jailed) rollInJail(banker, seat, steps, isPair);
  else if (table.doubles === MAX_DOUBLES) sendToJail(banker, seat, 'doubles');
  else if (thrown.speed === 'bus' || isTriple(thrown)) {
    const size = table.squares.length;
    const squares = distancesOf(thrown, size).map((distance) => (position + distance) % size);
    banker.schedule([{ kind: 'destination', seat, squares }]);
  } else {
    if (thrown.speed === 'advance') banker.schedule([{ kind: 'advance', seat }]);
    movePiece(banker, { kind: 'move', seat, steps, surcharge: null });
  }
}

/** Moves a piece to the square that its player has chosen after the Bus or three of a kind. */
export function goTo(banker: Banker, seat: number, destination: number): void {
  banker.popAgenda();
  movePiece(banker, moveTo(banker.table, seat, destination));
}

/** Makes the second move of an Advance, if there is anywhere to go. */
export function advance(banker: Banker, seat: number): void {
  const target = advanceTarget(banker.table, seat, banker.player(seat).position);
  const kind = target?.owner === null ? 'deed' : 'rent';
  banker.events.push({ type: 'advanced', seat, target: target === undefined ? null : kind });
  if (target !== undefined) movePiece(banker, moveTo(banker.table, seat, target.index));
}

/** Moves a piece, pays the salary if it lands on GO or passes GO forwards, and schedules the square's effects. */
export function movePiece(banker: Banker, { seat, steps, surcharge }: EffectOf<'move'>): void {
  const { table } = banker;
  const { salary, doubleGo, speedDie } = table.rules;
  const reach = banker.player(seat).position + steps;
  const square = at(table.squares, wrapAround(reach, table.squares.length));
  banker.setPlayer(seat, banker.player(seat).moveTo(square.index));
  const isPayday = reach >= table.squares.length || square.role === 'go';
  if (isPayday) {
    // On the smallest board, three dice can take a piece past GO twice.
    const laps = speedDie && reach >= 2 * table.squares.length ? 2 : 1;
    banker.pay(payment(null, seat, salary * (laps + Number(doubleGo && square.role === 'go')), 'salary'));
  }
  banker.events.push({ type: 'moved', seat, square: square.index, steps, cash: banker.player(seat).cash });

  let thrown: Throw = { dice: table.dice ?? [0, 0], speed: table.speed ?? undefined };
  if (surcharge === 'tenfold' && square instanceof BuyableSquare && square.chargesRentTo(seat, table)) {
    thrown = throwDice(banker.random, banker.player(seat).rollsSpeedDie);
    banker.events.push({ type: 'rolled-for-rent', seat, ...thrown });
  }
  if (isPayday && speedDie && !banker.player(seat).hasSpeedDie) {
    banker.setPlayer(seat, banker.player(seat).withSpeedDie());
    banker.events.push({ type: 'earned-speed-die', seat });
  }
  banker.schedule(square.land({ seat, roll: totalOf(thrown), surcharge }, table));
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
