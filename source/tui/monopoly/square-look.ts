import { at } from '../../core/lists.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { RailroadSquare } from '../../games/monopoly/squares/railroad-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import { UtilitySquare } from '../../games/monopoly/squares/utility-square.ts';
import { HUES, type Hue, type Theme } from '../theme.ts';

const HUES_BY_NAME: ReadonlyMap<string, Hue> = new Map<string, Hue>([
  ...HUES.map((hue): [string, Hue] => [hue, hue]),
  ['light blue', 'cyan'],
  ['teal', 'cyan'],
  ['dark blue', 'blue'],
  ['navy', 'blue'],
  ['magenta', 'pink'],
  ['violet', 'purple'],
  ['gold', 'yellow'],
  ['gray', 'grey'],
]);

/** A square's colour. A street's colour that is not known by name gets one by its place on the board. */
export function squareColor({ hues }: Theme, square: Square): string {
  if (square instanceof PropertySquare)
    return hues[HUES_BY_NAME.get(square.color.toLowerCase()) ?? at(HUES, at(square.set, 0) % (HUES.length - 1))];
  if (square.role === 'chance' || square.role === 'jail') return hues.orange;
  if (square.role === 'community' || square.role === 'go-to-jail') return hues.blue;
  return square.role === 'go' || square.role === 'parking' ? hues.red : hues.grey;
}

/** The character that stands for a square that is not a street, where it has one. */
export function squareSign(square: Square): string {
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
