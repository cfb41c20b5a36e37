import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { cachePerGame, type Table } from '../../games/monopoly/model/table.ts';
import { SeatChip } from '../components/players/seat-chip.tsx';
import { seatLetters } from '../components/players/seat-letters.ts';

const lettersByGame = cachePerGame(() => new Map<string, readonly string[]>());

/** Returns the letter that represents each seat. The same array is returned until a seat changes hands. */
export function lettersOf(table: Table): readonly string[] {
  const known = lettersByGame(table);
  const names = table.players.map(({ name }) => name).join('\n');
  const letters = known.get(names) ?? seatLetters(table.players);
  known.set(names, letters);
  return letters;
}

interface Props {
  readonly table: Table;
  readonly seat: number;
  readonly isNarrow?: boolean;
}

/** Renders a player's letter on their colour, looking the letter up in the Monopoly game's state. */
export function PlayerChip({ table, seat, isNarrow }: Props): ReactElement {
  return <SeatChip seat={seat} letter={at(lettersOf(table), seat)} isNarrow={isNarrow} />;
}
