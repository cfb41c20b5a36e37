import type { Card } from '../../../games/uno/card.ts';
import { type SoloView, stackAfter } from '../../../games/uno/solo/moves.ts';
import type { Stack } from '../../../games/uno/stack.ts';
import type { Thinking } from '../../coach.ts';
import { Holding } from './holding.ts';
import { isDeadEnd, keyOf, positionOf } from './prune.ts';
import { type RankedPlay, rankedPlays } from './thumb.ts';

const STEPS_BETWEEN_PAUSES = 32;
/** Going through this many cards costs about as much as one position, so it counts as a step too. */
const CARDS_A_STEP = 32;

/** What a search came to, and the steps that it took. */
export type Verdict = { readonly steps: number } & (
  | { readonly kind: 'found'; readonly order: readonly Card[] }
  | { readonly kind: 'impossible' | 'gave-up' }
);

/** A position on the way down, with the card that led to it and the plays that are still to try. */
interface Fork {
  readonly played: Card;
  readonly stack: Stack<Card>;
  readonly untried: RankedPlay[];
}

/** Looks depth first for an order that plays the whole hand without a draw, for about `effort` steps at most. */
export function* searchHand({ hand, stack }: Pick<SoloView, 'hand' | 'stack'>, effort: number): Thinking<Verdict> {
  const holding = new Holding(hand);
  const bottom = stack.bottom().peek();
  const seen = new Set<string>();
  let steps = (hand.length + stack.getSize()) / CARDS_A_STEP;
  let pausedAt = 0;

  function playsOn(current: Stack<Card>): RankedPlay[] {
    const position = positionOf(holding, current, bottom);
    steps += 1 + position.inReach.length / CARDS_A_STEP;
    if (isDeadEnd(position)) return [];
    const key = keyOf(position);
    if (seen.has(key)) return [];
    seen.add(key);
    return rankedPlays(holding, current);
  }

  const start = { stack, untried: playsOn(stack) };
  // The path is a list, not the call stack, because it grows as long as the hand.
  const path: Fork[] = [];
  while (path.length < hand.length) {
    if (steps > effort) return { kind: 'gave-up', steps };
    if (steps - pausedAt > STEPS_BETWEEN_PAUSES) {
      pausedAt = steps;
      yield;
    }
    const fork = path.at(-1) ?? start;
    const card = fork.untried.shift()?.card;
    if (card === undefined) {
      const spent = path.pop();
      if (spent === undefined) return { kind: 'impossible', steps };
      holding.put(spent.played);
    } else {
      holding.take(card);
      const next = stackAfter(card, fork.stack);
      path.push({ played: card, stack: next, untried: playsOn(next) });
    }
  }
  return { kind: 'found', order: path.map(({ played }) => played), steps };
}
