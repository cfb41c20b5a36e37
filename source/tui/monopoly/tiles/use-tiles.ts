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

/** Returns what to draw on every square of the board. The array is memoised, to avoid needless rendering. */
export function useTiles(table: Table, { focus, moving, activeSquares, marks, onClick }: TileOverlay): TileContent[] {
  const theme = useTheme();
  const click = useStableHandler(onClick);
  const tags = useMemo(
    () => table.squares.map((square) => tagOf(table, square, theme, lettersOf(table))),
    [table, theme],
  );
  // Reuse a square's previous array of pieces if they are unchanged, so that its memoised tile does not render again.
  const lastPieces = useRef(new Map<number, Piece[]>());
  const pieces = useMemo(() => {
    const now = piecesBySquare(table, moving);
    for (const [square, old] of lastPieces.current) if (dequal(old, now.get(square))) now.set(square, old);
    lastPieces.current = now;
    return now;
  }, [table, moving]);
  return useMemo(
    () =>
      table.squares.map((square) => ({
        square,
        label: labelOf(table, square.index),
        ...at(tags, square.index),
        mark: marks?.get(square.index),
        pieces: pieces.get(square.index),
        isFocused: square.index === focus,
        isFaded: activeSquares !== undefined && !activeSquares.includes(square.index),
        onClick: click,
      })),
    [table, tags, pieces, focus, activeSquares, marks, click],
  );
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
