import { capitalize } from '../../../core/text.ts';
import type { Card, Color, Value } from '../../../games/uno/card.ts';

const SHORT_COLORS: Readonly<Record<Color, string>> = { red: 'Red', yellow: 'Yel', green: 'Grn', blue: 'Blu' };

/** The labels for each special card value, longest first. Number cards are labelled with their digit. */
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

/** Returns the full and abbreviated labels for a card colour, longest first. */
export function colorNames(color: Color | null): string[] {
  return color === null
    ? ['Wild', 'Wld', 'W']
    : [capitalize(color), SHORT_COLORS[color], color.charAt(0).toUpperCase()];
}

/** Returns the full and abbreviated labels for a card's value, longest first. */
export function valueNames({ value }: Card): readonly string[] {
  return VALUE_NAMES[value] ?? [value];
}

/** Returns the full and abbreviated labels for a card, such as "Red Skip" and "R Sk", longest first. */
export function cardNames(card: Card): string[] {
  const colors = colorNames(card.color);
  if (card.value === 'wild') return colors;
  if (card.value === 'wild4') return ['Wild Draw Four', 'Wild +4', '+4'];
  const names = colors.flatMap((color) => valueNames(card).map((value) => `${color} ${value}`));
  return names.sort((a, b) => b.length - a.length);
}
