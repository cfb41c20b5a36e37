import { dequal } from 'dequal';
import { useMemo, useRef } from 'react';
import { at } from '../../../core/lists.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { labelOf } from '../../../games/monopoly/text/labels.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { MovingPiece } from '../animation/animation.ts';
import { lettersOf } from '../player-chip.tsx';
import { type Piece, type TileContent, tagOf } from './tile-content.ts';

/** What is drawn on the board beyond the game state: the highlighted square, a moving piece, dimming and labels. */
export interface TileOverlay {
  readonly focus: number;
  readonly moving?: MovingPiece;
  /** The indexes of the squares to draw normally while all others are dimmed. If undefined, no square is dimmed. */
  readonly activeSquares: readonly number[] | undefined;
  /** Labels, such as "GIVE" during a trade, that replace the rent shown on board squares. Keys are square indexes. */
  readonly marks?: ReadonlyMap<number, string>;
  onClick(square: number): void;
}

/** Returns what to draw on every square of the board. A tile, and the list, stay the same object until they change. */
export function useTiles(table: Table, { focus, moving, activeSquares, marks, onClick }: TileOverlay): TileContent[] {
  const theme = useTheme();
  const click = useStableHandler(onClick);
  const letters = lettersOf(table);
  const tags = useMemo(
    () => table.squares.map((square) => tagOf(table, square, theme, letters)),
    [table, theme, letters],
  );
  const pieces = useMemo(() => piecesBySquare(table, moving), [table, moving]);
  const lastTiles = useRef<TileContent[]>([]);
  const tiles = table.squares.map((square, index): TileContent => {
    const old = lastTiles.current[index];
    const [tag, mark, onSquare] = [at(tags, index), marks?.get(index), pieces.get(index)];
    const isFocused = index === focus;
    const isFaded = activeSquares !== undefined && !activeSquares.includes(index);
    const isSame =
      old?.square === square &&
      old.isFocused === isFocused &&
      old.isFaded === isFaded &&
      old.mark === mark &&
      old.letter === tag.letter &&
      old.figure === tag.figure &&
      old.color === tag.color &&
      dequal(old.pieces, onSquare);
    if (isSame) return old;
    return { square, label: labelOf(table, index), mark, pieces: onSquare, isFocused, isFaded, onClick: click, ...tag };
  });
  if (tiles.some((tile, index) => tile !== lastTiles.current[index])) lastTiles.current = tiles;
  return lastTiles.current;
}

function piecesBySquare(table: Table, moving: MovingPiece | undefined): Map<number, Piece[]> {
  const pieces = new Map<number, Piece[]>();
  for (const [seat, { position, jailed, bankrupt }] of table.players.entries()) {
    if (bankrupt) continue;
    const isMoving = moving?.seat === seat;
    const square = isMoving ? moving.square : position;
    const piece = {
      seat,
      letter: at(lettersOf(table), seat),
      isJailed: jailed && !isMoving,
      isLifted: isMoving && moving.isLifted,
    };
    pieces.set(square, [...(pieces.get(square) ?? []), piece]);
  }
  return pieces;
}
