import { useMemo, useRef } from 'react';
import type { Table } from '../../games/monopoly/table.ts';
import type { Geometry } from './geometry.ts';
import { lettersOf, pieceOf } from './markers.ts';
import { drawRing, type Ring, type RingScene } from './ring.ts';
import type { MovingPiece } from './use-walk.ts';

/** The ring with its pieces. From one frame to the next, only the squares that have changed are drawn again. */
export function useRing(
  table: Table,
  geometry: Geometry,
  focus: number,
  moving: MovingPiece | null,
  onClick: (square: number) => void,
): Ring {
  // Drawn squares outlive a render, so their clicks must reach the latest handler.
  const latest = useRef(onClick);
  latest.current = onClick;
  const fixed = useMemo(
    (): Pick<RingScene, 'geometry' | 'drawn' | 'onClick'> => ({
      geometry,
      drawn: new Map(),
      onClick: (square) => latest.current(square),
    }),
    [geometry],
  );
  return useMemo(() => {
    const letters = lettersOf(table);
    const positions = table.players.map(({ position, bankrupt }, seat) =>
      bankrupt ? -1 : moving?.seat === seat ? moving.position : position,
    );
    return drawRing({
      ...fixed,
      table,
      focus: moving?.position ?? focus,
      arePieces: true,
      tokensOn: (square) =>
        positions.includes(square)
          ? positions.flatMap((position, seat) => (position === square ? [pieceOf(letters, seat)] : []))
          : [],
    });
  }, [fixed, table, focus, moving]);
}
