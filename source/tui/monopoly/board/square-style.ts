import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { RailroadSquare } from '../../../games/monopoly/squares/railroad-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { UtilitySquare } from '../../../games/monopoly/squares/utility-square.ts';
import { type Theme, themed } from '../../theme.ts';

/** A square's colour. */
export function squareColor(theme: Theme, square: Square): string {
  const { hues } = theme;
  if (square instanceof PropertySquare) return themed(theme, square.style.color);
  if (square.role === 'chance' || square.role === 'jail') return hues.orange;
  if (square.role === 'community' || square.role === 'go-to-jail') return hues.blue;
  return square.role === 'go' || square.role === 'parking' ? hues.red : hues.grey;
}

/** The character that stands for a square that is not a street, where it has one. */
export function squareSymbol(square: Square): string {
  if (square instanceof RailroadSquare) return '╪';
  if (square instanceof UtilitySquare) return '≈';
  return square.role === 'chance' ? '?' : square.role === 'community' ? '◆' : '';
}

const EMBLEMS: Partial<Record<Square['role'], string>> = {
  go: 'GO',
  jail: 'JAIL',
  'go-to-jail': 'JAIL',
  parking: 'FREE',
  chance: '?',
  community: '◆',
};

/** What is drawn large on a plain square, and on its card. */
export function squareEmblem({ role }: Square): string | undefined {
  return EMBLEMS[role];
}
