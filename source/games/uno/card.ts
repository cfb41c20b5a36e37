import * as v from 'valibot';
import { capitalize } from '../../core/text.ts';

/** The colours, in the order that a hand is sorted. */
export const COLORS = ['red', 'yellow', 'green', 'blue'] as const;

/** A card's colour. */
export type Color = (typeof COLORS)[number];

const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
const VALUES = [...NUMBERS, 'B', 'R', 'W', 'skip', 'reverse', 'draw2', 'wild', 'wild4'] as const;

/** A card's value. `B`, `R` and `W` belong to Uno Stack, and the spelt-out ones to classic Uno. */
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

/** One Uno card: a colour and a value. Only classic Uno's wilds have no colour. */
export class Card {
  /** Its place in a sorted hand. Identical cards, and only they, have the same one. */
  readonly sortKey: number;

  constructor(
    readonly color: Color | null,
    readonly value: Value,
  ) {
    this.sortKey = (color === null ? COLORS.length : COLORS.indexOf(color)) * VALUES.length + VALUES.indexOf(value);
  }

  /** The value in words, such as `4` or `Remove`. */
  get valueName(): string {
    return VALUE_NAMES[this.value] ?? this.value;
  }

  /** The card in words, such as `Blue Remove`. */
  get name(): string {
    return this.color === null ? this.valueName : `${capitalize(this.color)} ${this.valueName}`;
  }

  /** Whether it may be played on anything. */
  get isWild(): boolean {
    return this.value === 'W' || this.color === null;
  }

  /** Whether it may follow a card of this value when this colour is in play. */
  matches(color: Color | null, value: Value): boolean {
    return this.isWild || this.color === color || this.value === value;
  }

  /** The card as `--json` and saves show it. */
  toJSON(): { color: Color | null; value: Value } {
    return { color: this.color, value: this.value };
  }
}

/** A sorted hand with one more card in its place, after any that are identical. */
export function withCard(hand: readonly Card[], card: Card): Card[] {
  return hand.toSpliced(hand.findLastIndex((held) => held.sortKey <= card.sortKey) + 1, 0, card);
}

/** The place of a card in a sorted hand, or -1. Of several that are identical it is the last, where a drawn one goes. */
export function placeInHand(hand: readonly Card[], card: Card): number {
  return hand.findLastIndex(({ sortKey }) => sortKey === card.sortKey);
}

/** Validates a stored card. */
export const StoredCard = v.pipe(
  v.object({ color: v.nullable(v.picklist(COLORS)), value: v.picklist(VALUES) }),
  v.transform(({ color, value }) => new Card(color, value)),
);
