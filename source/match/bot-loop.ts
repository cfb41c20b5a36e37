import type { Advice } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import type { Task } from '../bots/task.ts';
import { MOVE_LIMIT } from '../core/game/moves.ts';
import type { Step } from '../core/game/outcome.ts';
import type { BotId } from '../core/game/rivals.ts';
import { at } from '../core/lists.ts';
import { deriveState, Random, type RandomState, seedState } from '../core/random.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import type { History } from './history.ts';

/** A computer player, which chooses the moves of one seat. */
export interface Bot {
  choose(view: AnyView, random: Random): Task<Advice<unknown>>;
  /** Returns the bot's action out of turn, or null if the bot passes up the chance. */
  react?(view: AnyView, random: Random): unknown;
}

/** A game's state after some number of moves, together with its rules and seed. */
export interface Position {
  readonly game: AnyGame;
  readonly seed: string;
  readonly state: unknown;
  /** The number of moves that have been made in the game. */
  readonly moveNumber: number;
}

/** A seat's legal action, together with the state and events that it leads to. */
export interface CheckedMove {
  readonly seat: number;
  readonly action: unknown;
  readonly step: Step<unknown, AnyEvent>;
}

/** Looks up the bot that plays a seat. The result is null if a person or an external program plays the seat. */
export type BotLookup = (seat: number) => Bot | null;

/** The moves that bots will make next in a match. */
export interface BotPlan {
  /** Whether a bot is about to make a single move out of turn, while the game waits for a person. */
  readonly isCuttingIn: boolean;
  /** The bots' moves, computed lazily. A bot that is still thinking yields undefined, so that the caller can pause. */
  readonly moves: Iterable<CheckedMove | undefined>;
}

/** Returns one of a game's built-in bots. */
export function botOf(game: AnyGame, bot: BotId): Bot {
  const advisor = advisorOf(game);
  return {
    choose: (view, random) => advisor.choose(bot, view, random),
    react: (view, random) => advisor.react?.(bot, view, random) ?? null,
  };
}

/**
 * Plays bots' moves from a position until the game ends, reaches the limit on moves, or waits for a seat with no bot.
 * Yields each move, and yields undefined while a bot is still thinking. A move out of turn comes before the current
 * player's move. Live games and simulations both use this loop.
 */
export function* playBots(from: Position, botFor: BotLookup): Generator<CheckedMove | undefined, void, void> {
  const { game, seed } = from;
  const source = botRandomState(seed);
  for (let { state, moveNumber } = from; ; moveNumber++) {
    const seat = game.rules.status(state).toAct;
    const bot = seat === null ? null : botFor(seat);
    if (seat === null || bot === null) return;
    const move =
      findReaction({ game, seed, state, moveNumber }, botFor) ??
      moveOf(
        game,
        state,
        seat,
        (yield* bot.choose(game.rules.view(state, seat), botRandom(source, moveNumber))).action,
      );
    state = move.step.state;
    yield move;
    if (moveNumber + 1 >= MOVE_LIMIT) return;
  }
}

/**
 * Returns the bots' next moves, or null if the match is waiting for a person or is over. Some moves are a race, such as
 * catching a player who forgot to call "Uno". When bots play with no delay (`isPaced` is false), a person could never
 * win that race. So in that mode, if it is a person's turn, the bots do not enter the race.
 */
export function planBots(match: Position & History, botFor: BotLookup, isPaced: boolean): BotPlan | null {
  const { toAct } = match.game.rules.status(match.state);
  if (toAct === null) return null;
  if (botFor(toAct) !== null) return { isCuttingIn: false, moves: playBots(match, botFor) };
  const reaction = !isPaced && reactionTimeOf(match) > 0 ? null : findReaction(match, botFor);
  return reaction && { isCuttingIn: true, moves: [reaction] };
}

/**
 * Returns how many milliseconds the bots must wait after the most recent move, so that people can react first. For
 * example, people get time to catch a player who forgot to call "Uno".
 */
export function reactionTimeOf({ game, state, moves, moveNumber }: Position & History): number {
  return game.pacing?.reactionTime(at(moves, moveNumber).events, game.rules.view(state, null)) ?? 0;
}

/** Computes a hint for the current player: the move that a strong bot would make, and the reason for it. */
export function* hintFor({ game, seed, state, moveNumber }: Position): Task<string> {
  const view = game.rules.view(state, game.rules.status(state).toAct);
  const advisor = advisorOf(game);
  const random = botRandom(botRandomState(seed), moveNumber);
  const advice = yield* advisor.hint?.(state) ??
    advisor.suggest?.(view, random) ??
    advisor.choose('hard', view, random);
  return advice.explain();
}

/** Returns the first move out of turn that any bot makes in a position, or null if no bot reacts. */
export function findReaction({ game, seed, state, moveNumber }: Position, botFor: BotLookup): CheckedMove | null {
  for (const seat of game.outOfTurn?.seatsToReact(state) ?? []) {
    const random = botRandom(deriveState(botRandomState(seed), seat), moveNumber);
    const action = botFor(seat)?.react?.(game.rules.view(state, seat), random) ?? null;
    if (action !== null) return moveOf(game, state, seat, action);
  }
  return null;
}

function moveOf(game: AnyGame, state: unknown, seat: number, action: unknown): CheckedMove {
  const step = game.rules.apply(state, seat, action);
  if (!step.ok) throw new Error(`A bot's move "${game.codec.formatAction(action)}" was refused: ${step.reason}`);
  return { seat, action, step: step.value };
}

/** Derives the bots' random state from a game's seed, with a separate hash so that bots cannot predict the dice. */
function botRandomState(seed: string): RandomState {
  return seedState(`bots\0${seed}`);
}

/** Returns a bot's random generator for one move. No state carries over, so undo and resume change no bot's choice. */
function botRandom(source: RandomState, moveNumber: number): Random {
  return new Random(source, moveNumber);
}
