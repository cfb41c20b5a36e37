import type { Table } from '../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../games/monopoly/model/table.ts';
import { seatLetters } from '../components/players/seat-letters.ts';

/** Each seat's letter. It is the same list for as long as the players are. */
export const lettersOf: (table: Table) => readonly string[] = cachePerGame(({ players }) => seatLetters(players));
