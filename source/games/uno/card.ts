import * as v from 'valibot';
import { Stack } from '../../core/stack.ts';
import { memoized } from '../../core/stored.ts';
import { capitalize } from '../../core/text.ts';

/** The colours of Uno cards, in the order in which a hand is sorted. */
export const COLORS = ['red', 'yellow', 'green', 'blue'] as const;

/** The colour of an Uno card. */
export type Color = (typeof COLORS)[number];

const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
const VALUES = [...NUMBERS, 'B', 'R', 'W', 'skip', 'reverse', 'draw2', 'wild', 'wild4'] as const;

/** An Uno card's number or symbol. `B` (Bottom), `R` (Remove) and `W` (Wild) belong to the Uno Stack puzzle only. */
export type Value = (typeof VALUES)[number];

const VALUE_NAMES: Partial<Record<Value, string>> = {
  B: 'Bottom',
  R: 'Remove',
  W: 'Wild',
  skip: 'Skip',
  reverse: 'Reverse',
  draw2: 'Draw Two',
  wild: 'Wild',
  wild4: 'Wild Draw Four',
};

/** An Uno card, with a colour and a value. Only the wild cards of classic Uno have no colour. */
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
