import { cachePerGame } from '../../games/monopoly/per-game.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { seatLetters } from '../seat-letters.ts';

/** Each seat's letter. It is the same list all through a game. */
export const lettersOf: (table: Table) => readonly string[] = cachePerGame(({ players }) => seatLetters(players));
