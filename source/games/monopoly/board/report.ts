import { money } from '../../../core/text.ts';
import { describeRents, nameOfSet } from '../describe.ts';
import type { Deck } from '../effects.ts';
import { DECK_NAMES } from '../narration.ts';
import type { Rules } from '../rules.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { Role, Square } from '../squares/square.ts';
import { TaxSquare } from '../squares/tax-square.ts';
import type { Board } from './board.ts';

const ROLE_DESCRIPTIONS: Readonly<Record<Role, string>> = {
  quiet: 'nothing happens',
  go: 'pays the salary',
  jail: 'the jail',
  parking: 'free parking',
  'go-to-jail': 'sends to jail',
  chance: 'draws from Chance',
  community: 'draws from Community Chest',
};

/** A board as it was understood, line by line. */
export function describeBoard({ squares, decks, pieces }: Board, rules: Rules): string[] {
  const deck = (name: Deck): string[] => [
    `${DECK_NAMES[name]} (${decks[name].length})`,
    ...decks[name].map((card) => `    ${card.text}: ${card.meaning(squares)}`),
  ];
  return [
    `Squares (${squares.length})`,
    ...squares.map((square) => `${String(square.index).padStart(3)} ${square.name}: ${describeSquare(square, rules)}`),
    ...deck('chance'),
    ...deck('community'),
    `Pieces (${pieces.length})`,
    ...pieces.map((piece) => `    ${piece}`),
  ];
}

function describeSquare(square: Square, rules: Rules): string {
  if (square instanceof TaxSquare) return `tax of ${money(square.amount)}`;
  if (!(square instanceof BuyableSquare)) return ROLE_DESCRIPTIONS[square.role];
  const kind = square instanceof PropertySquare ? `${square.color} street` : nameOfSet(square).toLowerCase();
  const houses = square instanceof PropertySquare ? `, a house ${money(square.houseCost)}` : '';
  return `${kind}, price ${money(square.price)}${houses}, ${describeRents(square, rules)}`;
}
