import { dequal } from 'dequal';
import { useMemo, useRef } from 'react';
import { at } from '../../../core/lists.ts';
import { seatsFrom } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { labelOf } from '../../../games/monopoly/text/labels.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { MovingPiece } from '../animation/animation.ts';
import type { TableLayout } from '../layout.ts';
import { lettersOf } from '../player-chip.tsx';
import { type Piece, type TileContent, type TileMark, tagOf } from './tile-content.ts';

/** What is drawn on the board beyond the game state: the highlighted square, a moving piece, dimming and labels. */
export interface TileOverlay {
  readonly focus: number;
  readonly moving?: MovingPiece;
  /** The indexes of the squares to draw normally while all others are dimmed. If undefined, no square is dimmed. */
  readonly activeSquares: readonly number[] | undefined;
  /** Labels, such as "GIVE" during a trade, that replace the rent shown on board squares. Keys are square indexes. */
  readonly marks?: ReadonlyMap<number, TileMark>;
  onClick(square: number): void;
}

/** Returns what to draw on every square of the board. A tile, and the list, stay the same object until they change. */
export function useTiles(table: Table, layout: TableLayout, overlay: TileOverlay): TileContent[] {
  const { focus, moving, activeSquares, marks, onClick } = overlay;
  const theme = useTheme();
  const hasPictures = theme.hasBlocks && 'ring' in layout && layout.ring.hasPictures;
  const click = useStableHandler(onClick);
  const letters = lettersOf(table);
  const tags = useMemo(
    () => table.squares.map((square) => tagOf(table, square, theme, letters)),
    [table, theme, letters],
  );
  const pieces = useMemo(() => piecesBySquare(table, moving, hasPictures), [table, moving, hasPictures]);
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
      dequal(old.mark, mark) &&
      old.hasPictures === hasPictures &&
      old.letter === tag.letter &&
      old.figure === tag.figure &&
      old.color === tag.color &&
      dequal(old.pieces, onSquare);
    if (isSame) return old;
    const label = labelOf(table, index);
    return { square, label, mark, pieces: onSquare, hasPictures, isFocused, isFaded, onClick: click, ...tag };
  });
  if (tiles.some((tile, index) => tile !== lastTiles.current[index])) lastTiles.current = tiles;
  return lastTiles.current;
}

function piecesBySquare(table: Table, moving: MovingPiece | undefined, hasPictures: boolean): Map<number, Piece[]> {
  const pieces = new Map<number, Piece[]>();
  // On a crowded square only the first pieces get pictures, so the piece that is moving, or about to, comes first.
  for (const seat of seatsFrom(table, moving?.seat ?? table.turn)) {
    const { position, jailed, piece: name } = at(table.players, seat);
    const isMoving = moving?.seat === seat;
    const square = isMoving ? moving.square : position;
    const piece = {
      seat,
      letter: at(lettersOf(table), seat),
      picture: hasPictures ? name : undefined,
      isJailed: jailed && !isMoving,
      isLifted: isMoving && moving.isLifted,
    };
    pieces.set(square, [...(pieces.get(square) ?? []), piece]);
  }
  return pieces;
}
