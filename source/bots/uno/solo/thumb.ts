import { at } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, DECK } from '../../../games/uno/solo/moves.ts';
import type { Stack } from '../../../games/uno/stack.ts';
import { type Holding, suitOf, twinsOf } from './holding.ts';

/** A rule of thumb: the cards that it favours, and why. */
interface Rule {
  readonly reason: string;
  favours(card: Card, holding: Holding, top: Card): boolean;
}

const RULES: readonly Rule[] = [
  { reason: 'a Remove is the hardest card to get rid of', favours: (card) => card.value === 'R' },
  { reason: 'a Bottom only fits its own colour', favours: (card) => card.value === 'B' },
  { reason: 'a Remove or Bottom can follow it', favours: (card, holding) => !card.isWild && carries(card, holding) },
  {
    reason: 'it leads to no other colour that you hold',
    favours: (card, holding, top) => !card.isWild && card.color === top.color && holding.total(twinsOf(card)) === 0,
  },
  {
    reason: 'it uses up the colour in play',
    favours: (card, _holding, top) => !card.isWild && card.color === top.color,
  },
  { reason: 'it changes colour and saves any Wild', favours: (card) => !card.isWild },
  { reason: 'a Remove or Bottom can follow it', favours: carries },
  { reason: 'it leads to a colour that you hold', favours: (card, holding) => holding.total(suitOf(card).numbers) > 0 },
  { reason: 'only a Wild fits', favours: () => true },
];

/** A card that can be played, and the first rule of thumb that favours it. */
export interface RankedPlay {
  readonly card: Card;
  readonly rank: number;
}

/** Each different card that can be played, the most promising first. */
export function rankedPlays(holding: Holding, stack: Stack<Card>): RankedPlay[] {
  const top = stack.peek();
  return DECK.filter((card) => holding.count(card) > 0 && canPlay(card, stack))
    .map((card) => ({ card, rank: RULES.findIndex((rule) => rule.favours(card, holding, top)) }))
    .sort((a, b) => a.rank - b.rank);
}

/** Why the rules of thumb favour a play. */
export function reasonFor({ rank }: RankedPlay): string {
  return at(RULES, rank).reason;
}

function carries(card: Card, holding: Holding): boolean {
  const { remove, bottom } = suitOf(card);
  return holding.count(remove) + holding.count(bottom) > 0;
}
