import type { Deck } from '../model/effects.ts';
import { money } from '../model/money.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { Role, Square } from '../squares/square.ts';
import { TaxSquare } from '../squares/tax-square.ts';
import { DECK_NAMES, describeRents, nameOfSet } from '../text/describe.ts';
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

/** Describes a parsed board's squares, cards, pieces and money as lines of text, for `board check`. */
export function describeBoard(board: Board): string[] {
  const { title, rules, cash, squares, decks, pieces } = board;
  const fine = rules.jailBreaks ? `, jail fine ${money(board, rules.jailFine)}` : '';
  const deck = (name: Deck): string[] => [
    `${DECK_NAMES[name]} (${decks[name].length})`,
    ...decks[name].map((card) => `    ${card.text}: ${card.meaning(board)}`),
  ];
  return [
    `Squares (${squares.length})`,
    ...squares.map((square) => `${String(square.index).padStart(3)} ${square.name}: ${describeSquare(square, board)}`),
    ...deck('chance'),
    ...deck('community'),
    `Pieces (${pieces.length})`,
    ...pieces.map((piece) => `    ${piece}`),
    `${title ?? 'Money'}: starting cash ${money(board, cash)}, salary ${money(board, rules.salary)}${fine}`,
  ];
}

function describeSquare(square: Square, board: Board): string {
  if (square instanceof TaxSquare) return `tax of ${money(board, square.amount)}`;
  if (!(square instanceof BuyableSquare)) return ROLE_DESCRIPTIONS[square.role];
  const kind = square instanceof PropertySquare ? `${square.color} street` : nameOfSet(square).toLowerCase();
  const houses = square instanceof PropertySquare ? `, a house ${money(board, square.houseCost)}` : '';
  return `${kind}, price ${money(board, square.price)}${houses}, ${describeRents(square, board.rules)}`;
}
