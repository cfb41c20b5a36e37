// Measures luck as backgammon programs do: the win probability after a roll, minus its mean over all possible rolls.
// The expected value of this measure is zero, however well anyone plays and whatever errors the evaluator makes.

import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { probabilityOf, ROLLS } from '../../../games/monopoly/model/dice.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { afterPurchase, afterRoll } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { fundsOf } from '../shared/position.ts';

/**
 * Returns each seat's win probability, assuming that a player who has just landed on an unowned deed buys it if that
 * helps them. The gain is thereby credited to the lucky roll, not to the purchase.
 */
export function chancesWithPurchase(table: Table): number[] {
  const chances = chancesOf(table);
  const phase = phaseOf(table);
  if (phase.kind !== 'purchase') return chances;
  const { seat, square } = phase;
  const { price } = deedAt(table.squares, square);
  const bought = price <= fundsOf(table, seat) ? chancesOf(afterPurchase(table, seat, square, price)) : chances;
  return at(bought, seat) > at(chances, seat) ? bought : chances;
}

/**
 * Returns how lucky a dice roll was for each player: their win probability after the roll, minus the average over all
 * possible rolls. Some rolls land on Chance or Community Chest. For speed, those try one random card, not every card.
 */
export function luckOfRoll(before: Table, after: Table, random: Random): number[] {
  let luck = chancesWithPurchase(after);
  for (const roll of ROLLS) {
    const decks = { chance: random.shuffle(before.decks.chance), community: random.shuffle(before.decks.community) };
    const chances = chancesWithPurchase(afterRoll(before, roll.dice, decks));
    const probability = probabilityOf([roll]);
    luck = luck.map((own, seat) => own - probability * at(chances, seat));
  }
  return luck;
}
