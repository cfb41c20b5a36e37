// Searches for an outline of a solution to Uno Stack, in which the player must play a whole hand onto a
// stack. Cards of one colour can follow each other in any order, so the outline leaves most cards out. It lists only
// the cards that change the colour, and the Bottom cards (which clear the stack down to its bottom card). The search is
// depth-first, with backtracking and a cache of visited states.

import type { Card } from '../../../games/uno/card.ts';
import type { Task } from '../../task.ts';
import { type CardCounts, SUITS, type Suit, sameNumberAs, suitOf } from './card-counts.ts';
import { isDeadEnd } from './prune.ts';
import type { StepBudget } from './step-budget.ts';

/** One step in the search for an Uno Stack solution: a Bottom card, or the one or two cards that change the colour. */
type PathStep = readonly [Card] | readonly [Card, Card];

/** A node of the Uno Stack search: the cards just played, the resulting top card, and the untried next plays. */
interface SearchNode {
  readonly step: readonly Card[];
  readonly top: Card;
  /**
   * The Uno Stack search plans the colour changes first, and adds the other cards afterwards. These are the colours
   * whose cards already have a place to go: a point in the plan where that colour is on top and more of it can be
   * played.
   */
  readonly openSuits: readonly Suit[];
  untried: PathStep[];
}

/**
 * In Uno Stack, `next` is to be played on `top`. Returns whether `next` would still be legal if other cards
 * of `top`'s colour were played first. It would not be if `next` matches only by number, as a blue 3 matches a red 3.
 */
export function allowsSameColorBetween(top: Card, next: Card): boolean {
  return next.isWild || next.color === top.color;
}

/**
 * Finds an outline of a solution to Uno Stack. The outline lists, in order of play, the cards that change
 * the colour and all the Bottom cards (which clear the stack down to its bottom card). The rest of the hand must fit
 * around the outline: each Remove card needs a card of its colour to take off the stack, and every other card needs a
 * point at which its colour is on top. The outline's cards are taken out of `counts`. Returns null if no outline
 * exists, or if the search runs out of steps.
 */
export function* findColorPath(counts: CardCounts, top: Card, bottom: Card, budget: StepBudget): Task<Card[] | null> {
  const seen = new Set<string>();
  // The search uses an explicit stack instead of recursion, because its depth grows with the size of the hand.
  const path: SearchNode[] = [];
  let node: SearchNode | undefined = { step: [], top, openSuits: [], untried: [] };
  while (node !== undefined && !budget.isSpent) {
    if (budget.spend(1)) yield;
    path.push(node);
    if (isComplete(counts, node)) return path.flatMap(({ step }) => step);
    if (!isDeadEnd(counts, node.top, bottom)) {
      const key = keyOf(counts, node);
      if (!seen.has(key)) node.untried = stepsFrom(counts, node);
      seen.add(key);
    }
    node = advance(counts, path, bottom);
  }
  for (const { step } of path) for (const card of step) counts.put(card);
  return null;
}

/** Backtracks to the latest search node that has an untried step, and takes that step. */
function advance(counts: CardCounts, path: SearchNode[], bottom: Card): SearchNode | undefined {
  for (let node = path.at(-1); node !== undefined; path.pop(), node = path.at(-1)) {
    const step = node.untried.shift();
    if (step !== undefined) {
      for (const card of step) counts.take(card);
      const last = step[1] ?? step[0];
      const suit = suitOf(node.top);
      const openSuits =
        allowsSameColorBetween(node.top, step[0]) && !node.openSuits.includes(suit)
          ? [...node.openSuits, suit]
          : node.openSuits;
      return { step, top: last.value === 'B' ? bottom : last, openSuits, untried: [] };
    }
    for (const card of node.step) counts.put(card);
  }
  return undefined;
}

function isComplete(counts: CardCounts, { top, openSuits }: SearchNode): boolean {
  return SUITS.every((suit) => {
    const surplus = counts.surplus(suit);
    return (
      !counts.has(suit.bottom) && (surplus === 0 || (surplus > 0 && (suit === suitOf(top) || openSuits.includes(suit))))
    );
  });
}

/**
 * Lists the plays that the Uno Stack search can try next, most promising first. Bottom cards, which clear
 * the stack, come first. Next come plays that switch to the colour of a Bottom card in the hand, and then other colour
 * changes.
 */
function stepsFrom(counts: CardCounts, { top, openSuits }: SearchNode): PathStep[] {
  const steps: PathStep[] = [];
  for (const { bottom, wild } of SUITS) {
    if (counts.has(bottom) && bottom.matches(top.color, top.value)) steps.push([bottom]);
    if (counts.has(wild) && wild.color !== top.color) steps.push([wild]);
  }
  for (const sameNumber of sameNumberAs(top)) if (counts.has(sameNumber)) steps.push([sameNumber]);
  for (const card of suitOf(top).numbers) {
    if (counts.has(card))
      for (const sameNumber of sameNumberAs(card)) if (counts.has(sameNumber)) steps.push([card, sameNumber]);
  }
  const urgency = (step: PathStep): number => {
    const last = step[1] ?? step[0];
    const suit = suitOf(last);
    if (last.value === 'B') return 3;
    if (counts.has(suit.bottom)) return 2;
    return openSuits.includes(suit) ? 0 : 1;
  };
  return steps.sort((a, b) => urgency(b) - urgency(a));
}

function keyOf(counts: CardCounts, { top, openSuits }: SearchNode): string {
  return [counts.key, top.sortKey, ...SUITS.map((suit) => Number(openSuits.includes(suit)))].join();
}
