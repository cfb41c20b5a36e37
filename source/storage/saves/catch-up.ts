import { dequal } from 'dequal';
import { applyRecord, isSameOutcome } from '../../match/history.ts';
import { readJournal } from './journal.ts';
import type { SavedGame } from './save-format.ts';

/** A saved game whose state has been validated and converted from JSON back into class instances. */
export type RestoredGame = SavedGame & { readonly restoredState: unknown };

/**
 * Makes the moves that were added to a save's journal after its game.json was written, as when a server was killed.
 * The game is returned unchanged unless all of those moves follow from it and have the events that the journal gives.
 */
export function catchUp(saved: RestoredGame, journal: Buffer): RestoredGame {
  const journalBytes = journal.lastIndexOf('\n') + 1;
  if (journalBytes <= saved.journalBytes) return saved;
  const movesIn = (bytes: number): ReturnType<typeof readJournal> => readJournal(journal.subarray(0, bytes), saved);
  const [before, { moves, facts }] = [movesIn(saved.journalBytes).moves, movesIn(journalBytes)];
  const known = saved.moves + 1;
  if (dequal(before, moves) || !dequal(before.slice(0, known), moves.slice(0, known))) return saved;
  let state = saved.restoredState;
  for (const move of moves.slice(known)) {
    const step = move && applyRecord(saved.game, state, move);
    if (move === undefined || !step?.ok || !isSameOutcome(step.value.events, move.events)) return saved;
    ({ state } = step.value);
  }
  return { ...saved, journalBytes, restoredState: state, moves: moves.length - 1, playedMs: facts.playedMs };
}
