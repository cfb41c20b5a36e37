import { money } from '../../../games/monopoly/model/money.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { BoardState, Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { UtilitySquare } from '../../../games/monopoly/squares/utility-square.ts';
import type { Label } from '../../../games/monopoly/text/labels.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { seatColor, shade, type Theme } from '../../theme.ts';

/** A player's piece. */
export interface Piece {
  readonly seat: number;
  readonly letter: string;
  readonly isJailed: boolean;
  /** Whether it is in mid-hop. */
  readonly isLifted: boolean;
}

/** What a tile's outer edge says: in a game, who owns it and its rent, or else its price. */
export interface Tag {
  readonly letter: string;
  readonly figure: string;
  /** The currency's part of the figure, which a narrow tile leaves out. */
  readonly currencySymbol?: string;
  /** What GO pays. */
  readonly salary?: string;
  readonly color: string | undefined;
}

/** What a tile shows. A tile is drawn again only when one of these changes, so none of them is made afresh each time. */
export interface TileContent extends Tag {
  readonly square: Square;
  readonly label: Label;
  readonly pieces?: readonly Piece[];
  readonly isFocused?: boolean;
  /** Whether it has no part in what the player is doing. */
  readonly isFaded?: boolean;
  /** A word that stands out on its tag, in place of the figure. */
  readonly mark?: string;
  readonly onClick?: (square: number) => void;
}

/** What a tile is given. */
export interface TileProps extends TileContent, BoxSize {}

/** A square's tag as a game stands, given each seat's letter. */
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
  const rent = square.charges(-1, table) ? square.rent(table, 1) : 0;
  return {
    currencySymbol,
    letter: letters[square.owner] ?? '',
    figure: square.mortgaged
      ? 'mortgaged'
      : square instanceof UtilitySquare && rent > 0
        ? `${rent}x`
        : money(table, rent),
    color: seatColor(theme, square.owner),
  };
}

/** A colour as it is painted on a square: darker on every other one, so that a run of one colour shows its tiles. */
export function tileShade(theme: Theme, { index }: Square, color: string): string {
  return index % 2 === 0 ? color : shade(theme, color);
}

/** A tile's ground. Neighbours differ a little, so that each can be told from the next. */
export function tileBackground({ grounds }: Theme, { square, isFocused, isFaded }: TileContent): string | undefined {
  if (isFocused) return grounds.focus;
  if (isFaded || (square instanceof BuyableSquare && square.mortgaged)) return grounds.fadedTile;
  return square.index % 2 === 0 ? grounds.tile : grounds.otherTile;
}
