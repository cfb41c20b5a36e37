import { money } from '../../../games/monopoly/model/money.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { BoardState, Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { UtilitySquare } from '../../../games/monopoly/squares/utility-square.ts';
import type { Label } from '../../../games/monopoly/text/labels.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { seatColor, shade, type Theme } from '../../theme.ts';

/** A player's piece as it is drawn on a square of the Monopoly board. */
export interface Piece {
  readonly seat: number;
  readonly letter: string;
  /** The name of the piece, such as "Racecar", if the board is large enough to draw it. */
  readonly picture?: string;
  readonly isJailed: boolean;
  /** Whether the piece is drawn one row higher, in the middle of an animated hop. */
  readonly isLifted: boolean;
}

/** The label on a board square's outer edge: the owner's initial and the rent, or the price if it is unowned. */
export interface Tag {
  readonly letter: string;
  readonly figure: string;
  /** Whether the square's deed is mortgaged, in which case the board shows a word in place of the rent. */
  readonly isMortgaged?: boolean;
  /** The currency symbol in the price or rent on a board square, which is dropped if the square is narrow. */
  readonly currencySymbol?: string;
  /** The formatted salary for passing GO, which is set only for the GO square. */
  readonly salary?: string;
  readonly color: string | undefined;
}

/** A word or an amount, such as "GIVE" during a trade, shown prominently on a square in place of its price or rent. */
export interface TileMark {
  /** Alternative texts, longest first. */
  readonly wordings: readonly string[];
  readonly role: 'accent' | 'good' | 'warning' | 'text';
}

/** Everything drawn on one board square. */
export interface TileContent extends Tag {
  readonly square: Square;
  readonly label: Label;
  readonly pieces?: readonly Piece[];
  /** Whether the board is large enough for pictures of houses and hotels. */
  readonly hasPictures?: boolean;
  readonly isFocused?: boolean;
  /** Whether the board square is dimmed because it is irrelevant to the trade or building in progress. */
  readonly isFaded?: boolean;
  readonly mark?: TileMark;
  readonly onClick?: (square: number) => void;
}

/** The props of a component that draws one board square: its content and its size. */
export interface TileProps extends BoxSize {
  readonly tile: TileContent;
}

/** Returns the label for a board square's outer edge, such as its price, or its owner's initial and its rent. */
export function tagOf(table: BoardState, square: Square, theme: Theme, letters: readonly string[]): Tag {
  const { currency, salary } = table.rules;
  const currencySymbol = currency.before + currency.after;
  const plain = (figure: string): Tag => ({ letter: '', figure, currencySymbol, color: undefined });
  if (square.role === 'go') return { ...plain(''), salary: money(table, salary) };
  if (square instanceof TaxSquare) return plain(money(table, -square.amount));
  if (square.role === 'parking') {
    const prize = table.pot + table.rules.freeParking;
    return plain(table.rules.jackpot || prize > 0 ? money(table, prize) : '');
  }
  if (!(square instanceof BuyableSquare)) return plain('');
  if (square.owner === null) return plain(money(table, square.price));
  const rent = square.chargesRentTo(-1, table) ? square.rent(table, 1) : 0;
  return {
    currencySymbol,
    letter: letters[square.owner] ?? '',
    isMortgaged: square.mortgaged,
    figure: square.mortgaged
      ? 'mortgaged'
      : square instanceof UtilitySquare && rent > 0
        ? `${rent}x`
        : money(table, rent),
    color: seatColor(theme, square.owner),
  };
}

/** Darkens a colour on odd-numbered squares, so that adjacent squares of the same colour can be told apart. */
export function tileShade(theme: Theme, { index }: Square, color: string): string {
  return index % 2 === 0 ? color : shade(theme, color);
}

/** Returns a board square's background colour, which alternates slightly so that neighbours can be told apart. */
export function tileBackground(
  { backgrounds }: Theme,
  { square, isFocused, isFaded }: TileContent,
): string | undefined {
  if (isFocused) return backgrounds.focus;
  if (isFaded || (square instanceof BuyableSquare && square.mortgaged)) return backgrounds.fadedTile;
  return square.index % 2 === 0 ? backgrounds.tile : backgrounds.otherTile;
}

/** Returns the number of houses that a square draws as pictures, with a hotel counted as in the rules. */
export function picturedHouses({ square, hasPictures }: TileContent): number {
  return hasPictures && square instanceof BuyableSquare ? square.houses : 0;
}
