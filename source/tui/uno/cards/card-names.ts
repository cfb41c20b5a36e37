import { capitalize } from '../../../core/text.ts';
import type { Card, Color, Value } from '../../../games/uno/card.ts';

const SHORT_COLORS: Readonly<Record<Color, readonly string[]>> = {
  red: ['R'],
  yellow: ['Yel', 'Y'],
  green: ['Grn', 'G'],
  blue: ['Blu', 'B'],
  pink: ['Pnk', 'Pk'],
  teal: ['Tl'],
  orange: ['Ora', 'Or'],
  purple: ['Pur', 'Pu'],
};

/** The labels for each special card value, longest first. Number cards are labelled with their digit. */
const VALUE_NAMES: Partial<Record<Value, readonly string[]>> = {
  skip: ['Skip', 'Skp', 'Sk'],
  'skip-all': ['Skip Everyone', 'Skip all', 'SkAll', 'SkA', 'SA'],
  reverse: ['Reverse', 'Rev', 'Rv'],
  draw1: ['Draw One', 'Draw 1', '+1'],
  draw2: ['Draw Two', 'Draw 2', '+2'],
  draw4: ['Draw Four', 'Draw 4', '+4'],
  draw5: ['Draw Five', 'Draw 5', '+5'],
  'discard-all': ['Discard All', 'Discard', 'Disc', 'Dis'],
  flip: ['Flip', 'Flp', 'Fl'],
  wild: ['Wild', 'W'],
  roulette: ['Colour Roulette', 'Roulette', 'Roul', 'Rou'],
  wild2: ['Draw Two', 'Draw 2', '+2'],
  wild4: ['Draw Four', 'Draw 4', '+4'],
  'wild-reverse4': ['Reverse Draw 4', 'Reverse+4', 'Rev +4', 'Rv+4'],
  wild6: ['Draw 6', '+6'],
  wild10: ['Draw 10', '+10'],
  'wild-color': ['Draw Colour', '+Colour', '+Col', '+C'],
  B: ['Bottom', 'Bot', 'Bt'],
  R: ['Remove', 'Rem', 'Rm'],
  W: ['Wild', 'Wld', 'W'],
};

/** Returns the full and abbreviated labels for a card colour, longest first. */
export function colorNames(color: Color | null): string[] {
  return color === null ? ['Wild', 'Wld', 'W'] : [capitalize(color), ...SHORT_COLORS[color]];
}

/** Returns the full and abbreviated labels for a card's value, longest first. */
export function valueNames({ value }: Card): readonly string[] {
  return VALUE_NAMES[value] ?? [value];
}

/** Returns the full and abbreviated labels for a card, such as "Red Skip" and "R Sk", longest first. */
export function cardNames(card: Card): string[] {
  const colors = colorNames(card.color);
  if (card.value === 'wild') return colors;
  if (card.color === null) return [card.name, ...wildNames(card)];
  const names = colors.flatMap((color) => valueNames(card).map((value) => `${color} ${value}`));
  return names.sort((a, b) => b.length - a.length);
}

/** Returns the labels for a wild with an effect, such as "Wild +4" and "+4", longest first. */
export function wildNames(card: Card): string[] {
  const briefs = valueNames(card).filter((name) => !name.includes('Draw') && name.length < 10);
  return [`Wild ${briefs[0]}`, ...briefs];
}
