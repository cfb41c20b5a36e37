import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { formatNumber } from '../core/text.ts';
import { applyRecord, type History, isSameOutcome, LOST_MOVE } from './history.ts';

/** The number of moves between cached states. Caching every state of a very long game would take too much memory. */
const CHECKPOINT_MOVES = 256;

/**
 * Replays a history through the rules, and yields the state after each move. If a move does not reproduce its recorded
 * events, the last item is an error.
 */
export function* statesOf({ game, config, seed, moves }: History): Generator<Result<unknown>, void, void> {
  const start = game.rules.prepare(config);
  if (!start.ok) return yield refuse('its journal has no board that can be read');
  let state: unknown;
  for (const [number, record] of moves.entries()) {
    const step = number === 0 ? ok(start.value(seed)) : applyRecord(game, state, record);
    if (!step.ok || !isSameOutcome(step.value.events, record.events)) {
      const isLost = record.move === LOST_MOVE.move && record.events.length === 0;
      return yield refuse(
        isLost
          ? `its journal is damaged at move ${formatNumber(number)}`
          : `from move ${formatNumber(number)} on, its journal does not add up, so it is damaged or from another version`,
      );
    }
    ({ state } = step.value);
    yield ok(state);
  }
}

/** Gives a game's state after any move, by replaying the moves since the nearest earlier cached state. */
export class Timeline {
  private constructor(
    private readonly history: History,
    private readonly checkpoints: unknown[],
  ) {}

  /** Replays a game's moves and caches states along the way. Fails if the replay differs. Moves may be added later. */
  static of(history: History): Result<Timeline> {
    const checkpoints: unknown[] = [];
    let number = 0;
    for (const state of statesOf(history)) {
      if (!state.ok) return state;
      if (number++ % CHECKPOINT_MOVES === 0) checkpoints.push(state.value);
    }
    return ok(new Timeline(history, checkpoints));
  }

  /** The game's state after the last move in its history. */
  get last(): unknown {
    return this.stateAfter(this.history.moves.length - 1);
  }

  /** The warning to show in a replay if the history stops before the end of its game, or null if it is complete. */
  get warning(): string | null {
    const { game, moves } = this.history;
    if (game.rules.status(this.last).toAct === null) return null;
    return `its journal stops early, at move ${formatNumber(moves.length - 1)}`;
  }

  /** Returns the game's state after the move with a given number. */
  stateAfter(moveNumber: number): unknown {
    const { checkpoints } = this;
    const { game, moves } = this.history;
    const place = Math.min(Math.floor(moveNumber / CHECKPOINT_MOVES), checkpoints.length - 1);
    let state = at(checkpoints, place);
    for (let number = place * CHECKPOINT_MOVES + 1; number <= moveNumber; number++) {
      const step = applyRecord(game, state, at(moves, number));
      if (!step.ok) throw new Error(`Move ${number} could not be made again: ${step.reason}`);
      ({ state } = step.value);
      if (number % CHECKPOINT_MOVES === 0) checkpoints.push(state);
    }
    return state;
  }

  /**
   * Returns the game's state after a given move, for an undo back to that move. It also discards the cached states that
   * come after that move, because play may now go differently.
   */
  rewindTo(moveNumber: number): unknown {
    this.checkpoints.splice(Math.floor(moveNumber / CHECKPOINT_MOVES) + 1);
    return this.stateAfter(moveNumber);
  }
}
