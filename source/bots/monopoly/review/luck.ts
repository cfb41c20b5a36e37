// Measures luck as backgammon programs do: the win probability after a roll, minus its mean over all possible rolls.
// The expected value of this measure is zero, however well anyone plays and whatever errors the evaluator makes.

import { at, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { probabilityOf, rollsOf } from '../../../games/monopoly/model/dice.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { afterAdvance, afterGoing, afterPurchase, afterRoll } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { obviousDestination } from '../classic/destination.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { cardsAt } from '../shared/markov-chain.ts';
import { fundsOf } from '../shared/position.ts';

/**
 * Returns each seat's win probability once a roll has run its course: the player takes the obvious square if there is a
 * choice, buys a deed if that helps them, and finishes any Advance. The gain is thereby credited to the lucky roll, not
 * to the moves that follow from it.
 */
export function chancesOnceSettled(table: Table): number[] {
  const phase = phaseOf(table);
  if (phase.kind === 'destination') return chancesOnceSettled(afterGoing(table, obviousDestination(table, phase)));
  const chances = chancesAfterAdvance(table);
  if (phase.kind !== 'purchase') return chances;
  const { seat, square } = phase;
  const { price } = deedAt(table.squares, square);
  const bought =
    price <= fundsOf(table, seat) ? chancesAfterAdvance(afterPurchase(table, seat, square, price)) : chances;
  return at(bought, seat) > at(chances, seat) ? bought : chances;
}

/** Returns each seat's win probability if the open decision were dropped, and any pending Advance then settled. */
export function chancesAfterAdvance(table: Table): number[] {
  const advanced = afterAdvance(table);
  return advanced === table ? chancesOf(table) : chancesOnceSettled(advanced);
}

/**
 * Returns how lucky a dice roll was for each player: their win probability after the roll, minus the average over all
 * possible rolls. Some rolls land on Chance or Community Chest. For speed, those try one random card, not every card.
 */
export function luckOfRoll(before: Table, after: Table, random: Random): number[] {
  let luck = chancesOnceSettled(after);
  for (const roll of rollsOf(at(before.players, before.turn).rollsSpeedDie)) {
    const decks = { chance: random.shuffle(before.decks.chance), community: random.shuffle(before.decks.community) };
    const chances = chancesOnceSettled(afterRoll(before, roll, decks));
    const probability = probabilityOf([roll]);
    luck = luck.map((own, seat) => own - probability * at(chances, seat));
  }
  return luck;
}

/** Returns each seat's win probability after the choice of a square, averaged over any cards that it could draw. */
export function chancesOfGoing(before: Table, destination: number): number[] {
  const cards = cardsAt(before, at(before.squares, destination));
  if (cards.length === 0) return chancesOnceSettled(afterGoing(before, destination));
  const results = cards.map((card) =>
    chancesOnceSettled(afterGoing(before, destination, { chance: [card], community: [card] })),
  );
  return before.players.map((_player, seat) => sum(results, (chances) => at(chances, seat)) / cards.length);
}

/** Returns how lucky the card was that the choice of a square drew, which is 0 for everyone if it drew none. */
export function luckOfGoing(before: Table, after: Table, destination: number): number[] {
  const expected = chancesOfGoing(before, destination);
  return chancesOnceSettled(after).map((chance, seat) => chance - at(expected, seat));
}
