import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { RailroadSquare } from '../../../games/monopoly/squares/railroad-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { UtilitySquare } from '../../../games/monopoly/squares/utility-square.ts';
import { type Theme, themedColor } from '../../theme.ts';

/** Returns the colour that represents a square: its set's colour for a street, or a fixed colour for other kinds. */
export function squareColor(theme: Theme, square: Square): string {
  const { hues } = theme;
  if (square instanceof PropertySquare) return themedColor(theme, square.style.color);
  if (square.role === 'chance' || square.role === 'jail') return hues.orange;
  if (square.role === 'community' || square.role === 'go-to-jail') return hues.blue;
  return square.role === 'go' || square.role === 'parking' ? hues.red : hues.grey;
}

/** Returns the one-character symbol of a railroad, utility or card square, or an empty string for other squares. */
export function squareSymbol(square: Square): string {
  if (square instanceof RailroadSquare) return '╪';
  if (square instanceof UtilitySquare) return '≈';
  return square.role === 'chance' ? '?' : square.role === 'community' ? '◆' : '';
}

const EMBLEMS: Partial<Record<Square['role'], string>> = {
  go: 'GO',
  jail: 'JAIL',
  'go-to-jail': '↙',
  parking: 'FREE',
  chance: '?',
  community: '◆',
};

/**
 * Returns the word or symbol that stands for a special Monopoly square, such as "GO", "JAIL" or "?". It is drawn in
 * large letters, both on the board's corners and on the detail card that the screen shows for a square.
 */
export function squareEmblem({ role }: Square): string | undefined {
  return EMBLEMS[role];
}
