import { ok, type Result } from '../core/result.ts';
import { NO_HELP } from './help-used.ts';
import { type History, logOf } from './history.ts';
import { constantFieldsOf, type MatchSnapshot } from './snapshot.ts';
import { Timeline } from './timeline.ts';

/**
 * Returns a function that gives a replay's snapshot after any move, as seen by the player who was to act. A recording
 * that stops early may be of a game still in progress, so it is shown as a spectator sees it, without its seed.
 */
export function replayOf(history: History): Result<(moveNumber: number) => MatchSnapshot> {
  const timeline = Timeline.of(history);
  if (!timeline.ok) return timeline;
  const { warning } = timeline.value;
  const { game, seed, moves } = history;
  return ok((moveNumber) => {
    const state = timeline.value.stateAfter(moveNumber);
    const status = game.rules.status(state);
    const viewSeat = warning === null ? (status.toAct ?? status.winners[0] ?? null) : null;
    return {
      ...status,
      ...constantFieldsOf(history),
      moveNumber,
      view: game.rules.view(state, viewSeat),
      isMyTurn: false,
      log: logOf(moves.slice(0, moveNumber + 1), viewSeat),
      handOverEvents: [],
      seed: warning === null ? seed : null,
      daily: null,
      helpUsed: NO_HELP,
      notice: warning && `This replay is incomplete: ${warning}.`,
    };
  });
}
