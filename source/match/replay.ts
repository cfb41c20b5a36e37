import { at } from '../core/lists.ts';
import { ok, type Result } from '../core/result.ts';
import { type History, logOf, replayStates } from './history.ts';
import { headlineOf, type Snapshot } from './seat.ts';

/** The snapshot after any number of a game's moves. Each is seen from the seat that is to act. */
export function replayOf(history: History): Result<(number: number) => Snapshot> {
  const states = replayStates(history);
  if (!states.ok) return states;
  const { game, seed, moves } = history;
  return ok((number) => {
    const state = at(states.value, number);
    const status = game.status(state);
    const viewer = status.toAct ?? status.winners[0] ?? null;
    return {
      ...status,
      ...headlineOf(history),
      number,
      view: game.view(state, viewer),
      isMyTurn: false,
      log: logOf(moves.slice(0, number + 1), viewer),
      handOverEvents: [],
      seed,
      daily: null,
      marks: { undone: false, hinted: false },
      notice: null,
    };
  });
}
