import { at } from '../core/lists.ts';
import { ok, type Result } from '../core/result.ts';
import { type History, logOf, replayStates } from './history.ts';
import { fixedPartOf, type MatchSnapshot } from './snapshot.ts';

/** The snapshot after any number of a game's moves. Each is seen from the seat that is to act. */
export function replayOf(history: History): Result<(moveNumber: number) => MatchSnapshot> {
  const states = replayStates(history);
  if (!states.ok) return states;
  const { game, seed, moves } = history;
  return ok((moveNumber) => {
    const state = at(states.value, moveNumber);
    const status = game.status(state);
    const viewSeat = status.toAct ?? status.winners[0] ?? null;
    return {
      ...status,
      ...fixedPartOf(history),
      moveNumber,
      view: game.view(state, viewSeat),
      isMyTurn: false,
      log: logOf(moves.slice(0, moveNumber + 1), viewSeat),
      handOverEvents: [],
      seed,
      daily: null,
      helpUsed: { undone: false, hinted: false },
      notice: null,
    };
  });
}
