import { capitalize } from '../../../core/text.ts';
import type { Card, Color, Value } from '../../../games/uno/card.ts';

const SHORT_COLORS: Readonly<Record<Color, string>> = { red: 'Red', yellow: 'Yel', green: 'Grn', blue: 'Blu' };

/** The ways to write a value, from the longest to the shortest. A number has only its digit. */
const VALUE_NAMES: Partial<Record<Value, readonly string[]>> = {
  skip: ['Skip', 'Skp', 'Sk'],
  reverse: ['Reverse', 'Rev', 'Rv'],
  draw2: ['Draw Two', 'Draw 2', '+2'],
  wild: ['Wild', 'W'],
  wild4: ['Draw Four', 'Draw 4', '+4'],
  B: ['Bottom', 'Bot', 'Bt'],
  R: ['Remove', 'Rem', 'Rm'],
  W: ['Wild', 'Wld', 'W'],
};

/** The first of some texts that fits a width, or else the last. */
export function firstToFit(texts: readonly string[], width: number): string {
  return texts.find((text) => text.length <= width) ?? texts.at(-1) ?? '';
}

/** The ways to write a card's colour, from the longest to the shortest. */
export function colorNames(color: Color | null): string[] {
  return color === null
    ? ['Wild', 'Wld', 'W']
    : [capitalize(color), SHORT_COLORS[color], color.charAt(0).toUpperCase()];
}

/** The ways to write a card's value, from the longest to the shortest. */
export function valueNames({ value }: Card): readonly string[] {
  return VALUE_NAMES[value] ?? [value];
}

/** The ways to write a whole card, from the longest to the shortest. */
export function cardNames(card: Card): string[] {
  const colors = colorNames(card.color);
  if (card.value === 'wild') return colors;
  if (card.value === 'wild4') return ['Wild Draw Four', 'Wild +4', '+4'];
  const names = colors.flatMap((color) => valueNames(card).map((value) => `${color} ${value}`));
  return names.sort((a, b) => b.length - a.length);
}
