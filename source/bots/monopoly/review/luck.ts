// Luck as backgammon programs reckon it: the chances after a roll, less their mean over all that might have been rolled.
// It adds up to nothing in the long run, however well or badly anyone plays, and wherever the evaluator is wrong.

import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { probabilityOf, ROLLS } from '../../../games/monopoly/model/dice.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { afterPurchase, afterRoll } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { fundsOf } from '../shared/position.ts';

/** Each seat's chance, if whoever has just landed on a deed buys it where that helps them. The landing is the luck, not the buying. */
export function chancesWithPurchase(table: Table): number[] {
  const chances = chancesOf(table);
  const phase = phaseOf(table);
  if (phase.kind !== 'purchase') return chances;
  const { seat, square } = phase;
  const { price } = deedAt(table.squares, square);
  const bought = price <= fundsOf(table, seat) ? chancesOf(afterPurchase(table, seat, square, price)) : chances;
  return at(bought, seat) > at(chances, seat) ? bought : chances;
}

/** What a roll that led from one table to another gave each seat. Trying every card would be slow, so each throw gets a random one. */
export function luckOfRoll(before: Table, after: Table, random: Random): number[] {
  let luck = chancesWithPurchase(after);
  for (const roll of ROLLS) {
    const decks = { chance: random.shuffle(before.decks.chance), community: random.shuffle(before.decks.community) };
    const chances = chancesWithPurchase(afterRoll(before, roll.dice, decks));
    luck = luck.map((own, seat) => own - probabilityOf([roll]) * at(chances, seat));
  }
  return luck;
}
