import * as v from 'valibot';
import { Stack } from '../../core/stack.ts';
import { memoized } from '../../core/stored.ts';
import { capitalize } from '../../core/text.ts';

/** The colours of each side of Uno Flip's cards. Every other deck has only those of the light side. */
export const SIDE_COLORS = {
  light: ['red', 'yellow', 'green', 'blue'],
  dark: ['pink', 'teal', 'orange', 'purple'],
} as const;

/** One of the two sides of Uno Flip's cards. */
export type Side = keyof typeof SIDE_COLORS;

/** The colours of Uno cards, in the order in which a hand is sorted. */
export const COLORS = [...SIDE_COLORS.light, ...SIDE_COLORS.dark] as const;

/** The colour of an Uno card. */
export type Color = (typeof COLORS)[number];

/** The values of Uno's number cards. */
export const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

const VALUES = [
  ...NUMBERS,
  ...(['B', 'R', 'W'] as const),
  ...(['skip', 'skip-all', 'reverse', 'draw1', 'draw2', 'draw4', 'draw5', 'discard-all', 'flip'] as const),
  ...(['wild', 'roulette', 'wild2', 'wild4', 'wild-reverse4', 'wild6', 'wild10', 'wild-color'] as const),
];

/** An Uno card's number or symbol. `B` (Bottom), `R` (Remove) and `W` (Wild) belong to Uno Stack only. */
export type Value = (typeof VALUES)[number];

const VALUE_NAMES: Partial<Record<Value, string>> = {
  B: 'Bottom',
  R: 'Remove',
  W: 'Wild',
  skip: 'Skip',
  'skip-all': 'Skip Everyone',
  reverse: 'Reverse',
  draw1: 'Draw One',
  draw2: 'Draw Two',
  draw4: 'Draw Four',
  draw5: 'Draw Five',
  'discard-all': 'Discard All',
  flip: 'Flip',
  wild: 'Wild',
  roulette: 'Wild Colour Roulette',
  wild2: 'Wild Draw Two',
  wild4: 'Wild Draw Four',
  'wild-reverse4': 'Wild Reverse Draw 4',
  wild6: 'Wild Draw 6',
  wild10: 'Wild Draw 10',
  'wild-color': 'Wild Draw Colour',
};

/** Returns the side of Uno Flip's cards that is opposite a side. */
export function otherSide(side: Side): Side {
  return side === 'light' ? 'dark' : 'light';
}

/** An Uno card, with a colour and a value. Wild cards have no colour, except in Uno Stack. */
export class Card {
  /** The number by which cards are sorted in a hand. Two cards have the same number only if they are identical. */
  readonly sortKey: number;

  constructor(
    readonly color: Color | null,
    readonly value: Value,
  ) {
    this.sortKey = (color === null ? COLORS.length : COLORS.indexOf(color)) * VALUES.length + VALUES.indexOf(value);
  }

  /** The display name of the card's value, such as `4` or `Remove`. */
  get valueName(): string {
    return VALUE_NAMES[this.value] ?? this.value;
  }

  /** The card's display name, such as `Blue Remove`. */
  get name(): string {
    return this.color === null ? this.valueName : `${capitalize(this.color)} ${this.valueName}`;
  }

  /** Whether the card is a wild, which may be played on any card. */
  get isWild(): boolean {
    return this.value === 'W' || this.color === null;
  }

  /** Returns whether the card may be played on the given colour and value. */
  matches(color: Color | null, value: Value): boolean {
    return this.isWild || this.color === color || this.value === value;
  }

  /** Returns the card as it appears in `--json` output and in saves. */
  toJSON(): { color: Color | null; value: Value } {
    return { color: this.color, value: this.value };
  }
}

/** Returns cards in the order of a hand: by colour, and then by value. */
export function sortCards(cards: readonly Card[]): Card[] {
  return cards.toSorted((one, other) => one.sortKey - other.sortKey);
}

/** Returns a sorted hand with a card inserted in order, after any identical cards. */
export function withCard(hand: readonly Card[], card: Card): Card[] {
  return hand.toSpliced(hand.findLastIndex((held) => held.sortKey <= card.sortKey) + 1, 0, card);
}

/** Returns a card's index in a sorted hand, or -1. Among identical cards, gives the last, which is the newest. */
export function indexInHand(hand: readonly Card[], card: Card): number {
  return hand.findLastIndex(({ sortKey }) => sortKey === card.sortKey);
}

/** The schema of a stored Uno card. */
export const StoredCard = v.pipe(
  v.object({ color: v.nullable(v.picklist(COLORS)), value: v.picklist(VALUES) }),
  v.transform(({ color, value }) => new Card(color, value)),
);

/** The schema of a list of cards in a view, which returns the same objects for cards that it has seen before. */
export const SharedCards = memoized(v.array(memoized(StoredCard)));

/** The schema of a pile of cards in a view, listed from bottom to top. */
export const SharedPile = memoized(
  v.pipe(
    SharedCards,
    v.transform((cards) => Stack.of(cards)),
  ),
);
