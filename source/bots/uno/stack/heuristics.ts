// The normal Uno Stack bot: a decision list, in which the first rule that matches a playable card picks the card. The
// rules look only at the hand and the top card.

import type { Card } from '../../../games/uno/card.ts';
import { type CardCounts, sameNumberAs, suitOf } from './card-counts.ts';

/** A rule of thumb for choosing a card: a test for the cards that it favours, and the reason to give in a hint. */
interface Rule {
  readonly reason: string;
  favours(card: Card, counts: CardCounts, top: Card): boolean;
}

/** The rules of thumb for choosing an Uno Stack card, highest priority first. The last rule matches any card. */
export const RULES: readonly Rule[] = [
  { reason: 'a Remove is the hardest card to get rid of', favours: (card) => card.value === 'R' },
  { reason: 'a Bottom only fits its own colour', favours: (card) => card.value === 'B' },
  {
    reason: 'a Remove or Bottom can follow it',
    favours: (card, counts) => !card.isWild && canBeFollowed(card, counts),
  },
  {
    reason: 'it leads to no other colour that you hold',
    favours: (card, counts, top) => !card.isWild && card.color === top.color && counts.total(sameNumberAs(card)) === 0,
  },
  {
    reason: 'it uses up the colour in play',
    favours: (card, _counts, top) => !card.isWild && card.color === top.color,
  },
  { reason: 'it changes colour and saves any Wild', favours: (card) => !card.isWild },
  { reason: 'a Remove or Bottom can follow it', favours: canBeFollowed },
  { reason: 'it leads to a colour that you hold', favours: (card, counts) => counts.total(suitOf(card).numbers) > 0 },
  { reason: 'only a Wild fits', favours: () => true },
];

function canBeFollowed(card: Card, counts: CardCounts): boolean {
  const { remove, bottom } = suitOf(card);
  return counts.count(remove) + counts.count(bottom) > 0;
}
