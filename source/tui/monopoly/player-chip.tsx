import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { cachePerGame, type Table } from '../../games/monopoly/model/table.ts';
import { SeatChip } from '../components/players/seat-chip.tsx';
import { seatLetters } from '../components/players/seat-letters.ts';

/** Returns the letter that represents each seat. The result is cached, so each call returns the same array. */
export const lettersOf: (table: Table) => readonly string[] = cachePerGame(({ players }) => seatLetters(players));

interface Props {
  readonly table: Table;
  readonly seat: number;
  readonly isNarrow?: boolean;
}

/** Renders a player's letter on their colour, looking the letter up in the Monopoly game's state. */
export function PlayerChip({ table, seat, isNarrow }: Props): ReactElement {
  return <SeatChip seat={seat} letter={at(lettersOf(table), seat)} isNarrow={isNarrow} />;
}
