import type { Card } from '../../../games/uno/card.ts';
import type { Thinking } from '../../coach.ts';
import type { Effort } from './effort.ts';
import { type Holding, SUITS, type Suit, suitOf, twinsOf } from './holding.ts';
import { isDeadEnd } from './prune.ts';

/** A step of a spine: a Bottom, or the one or two cards that change the colour. */
type Stride = readonly [Card] | readonly [Card, Card];

/** Where a spine stands, how it got there, and the strides that are still to try from there. */
interface Fork {
  readonly stride: readonly Card[];
  readonly top: Card;
  /** The suits for whose spare cards the spine has room so far. */
  readonly roomy: readonly Suit[];
  untried: Stride[];
}

/** Whether more cards of the top card's colour could be played before the next one without spoiling its match. */
export function leavesRoom(top: Card, next: Card): boolean {
  return next.isWild || next.color === top.color;
}

/**
 * Looks depth first for a spine: changes of colour that play every Bottom, leave a card for every Remove to take, and
 * have room for all the other cards. The spine found is taken out of the holding. Null if there is none, or if the
 * effort is spent.
 */
export function* findSpine(holding: Holding, first: Card, bottom: Card, effort: Effort): Thinking<Card[] | null> {
  const seen = new Set<string>();
  // The path is a list, not the call stack, because it grows with the hand.
  const path: Fork[] = [];
  let fork: Fork | undefined = { stride: [], top: first, roomy: [], untried: [] };
  while (fork !== undefined && !effort.isSpent) {
    if (effort.spend(1)) yield;
    path.push(fork);
    if (isComplete(holding, fork)) return path.flatMap(({ stride }) => stride);
    if (!isDeadEnd(holding, fork.top, bottom)) {
      const key = keyOf(holding, fork);
      if (!seen.has(key)) fork.untried = stridesFrom(holding, fork);
      seen.add(key);
    }
    fork = advance(holding, path, bottom);
  }
  for (const { stride } of path) for (const card of stride) holding.put(card);
  return null;
}

/** Backs up to the latest fork with a stride left to try, and takes it. */
function advance(holding: Holding, path: Fork[], bottom: Card): Fork | undefined {
  for (let fork = path.at(-1); fork !== undefined; path.pop(), fork = path.at(-1)) {
    const stride = fork.untried.shift();
    if (stride !== undefined) {
      for (const card of stride) holding.take(card);
      const last = stride[1] ?? stride[0];
      const suit = suitOf(fork.top);
      const roomy = leavesRoom(fork.top, stride[0]) && !fork.roomy.includes(suit) ? [...fork.roomy, suit] : fork.roomy;
      return { stride, top: last.value === 'B' ? bottom : last, roomy, untried: [] };
    }
    for (const card of fork.stride) holding.put(card);
  }
  return undefined;
}

function isComplete(holding: Holding, { top, roomy }: Fork): boolean {
  return SUITS.every((suit) => {
    const spare = holding.spare(suit);
    return !holding.has(suit.bottom) && (spare === 0 || (spare > 0 && (suit === suitOf(top) || roomy.includes(suit))));
  });
}

/** Every stride that the holding allows, those towards unfinished business first. */
function stridesFrom(holding: Holding, { top, roomy }: Fork): Stride[] {
  const strides: Stride[] = [];
  for (const { bottom, wild } of SUITS) {
    if (holding.has(bottom) && bottom.matches(top.color, top.value)) strides.push([bottom]);
    if (holding.has(wild) && wild.color !== top.color) strides.push([wild]);
  }
  for (const twin of twinsOf(top)) if (holding.has(twin)) strides.push([twin]);
  for (const card of suitOf(top).numbers) {
    if (holding.has(card)) for (const twin of twinsOf(card)) if (holding.has(twin)) strides.push([card, twin]);
  }
  const urgency = (stride: Stride): number => {
    const last = stride[1] ?? stride[0];
    const suit = suitOf(last);
    if (last.value === 'B') return 3;
    if (holding.has(suit.bottom)) return 2;
    return roomy.includes(suit) ? 0 : 1;
  };
  return strides.sort((a, b) => urgency(b) - urgency(a));
}

function keyOf(holding: Holding, { top, roomy }: Fork): string {
  return [holding.key, top.order, ...SUITS.map((suit) => Number(roomy.includes(suit)))].join();
}
