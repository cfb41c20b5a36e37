import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { cachePerGame, type Table } from '../../games/monopoly/model/table.ts';
import { SeatChip } from '../components/players/seat-chip.tsx';
import { seatLetters } from '../components/players/seat-letters.ts';

/** Each seat's letter. It is the same list for as long as the players are. */
export const lettersOf: (table: Table) => readonly string[] = cachePerGame(({ players }) => seatLetters(players));

interface Props {
  readonly table: Table;
  readonly seat: number;
  readonly isNarrow?: boolean;
}

/** x */
export function PlayerChip({ table, seat, isNarrow }: Props): ReactElement {
  return <SeatChip seat={seat} letter={at(lettersOf(table), seat)} isNarrow={isNarrow} />;
}
