// Depth-first search with backtracking and a transposition table. It looks for a colour path: the Bottoms and changes of
// colour in an order of play, without the cards between them, which are only counted.

import type { Card } from '../../../games/uno/card.ts';
import type { Task } from '../../advisor.ts';
import { type CardCounts, SUITS, type Suit, sameNumberAs, suitOf } from './card-counts.ts';
import { isDeadEnd } from './prune.ts';
import type { StepBudget } from './step-budget.ts';

/** A step of a path: a Bottom, or the one or two cards that change the colour. */
type PathStep = readonly [Card] | readonly [Card, Card];

/** Where a path stands, how it got there, and the steps that are still to try from there. */
interface SearchNode {
  readonly step: readonly Card[];
  readonly top: Card;
  /** The suits for whose surplus cards the path has room so far. */
  readonly openSuits: readonly Suit[];
  untried: PathStep[];
}

/** Whether more cards of the top card's colour could be played before the next one without spoiling its match. */
export function allowsSameColorBetween(top: Card, next: Card): boolean {
  return next.isWild || next.color === top.color;
}

/**
 * A colour path that plays every Bottom, leaves a card for every Remove to take, and has room for all the other cards.
 * Its cards are taken out of the counts. Null if there is none, or if the budget is spent.
 */
export function* findColorPath(counts: CardCounts, top: Card, bottom: Card, budget: StepBudget): Task<Card[] | null> {
  const seen = new Set<string>();
  // The path is a list, not the call stack, because it grows with the hand.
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

/** Backs up to the latest node with a step left to try, and takes it. */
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

/** Every step that the cards allow, those towards unfinished business first. */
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
