import { useMemo } from 'react';
import type { Table } from '../../games/monopoly/model/table.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { layOutTable, type TableLayout } from './layout.ts';

/** How the table shares out the caller's screen, above its footer. */
export function useTableLayout({ squares: { length: squares }, players: { length: players } }: Table): TableLayout {
  const { columns, rows } = useViewport();
  return useMemo(
    () => layOutTable(squares, players, { width: columns, height: rows - 1 }),
    [squares, players, columns, rows],
  );
}
