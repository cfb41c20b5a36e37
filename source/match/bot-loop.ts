import type { Advice, Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import type { Level, Step } from '../core/game.ts';
import { deriveState, Random, type RandomState, seedState } from '../core/random.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';

/** Chooses the moves of one seat. */
export type Bot = (view: AnyView, random: Random) => Task<Advice<unknown>>;

/** A game at one moment. */
export interface Position {
  readonly game: AnyGame;
  readonly seed: string;
  readonly state: unknown;
  /** How many moves have been made. */
  readonly moveNumber: number;
}

/** A move that a bot has chosen, and where it leads. */
export interface BotMove {
  readonly seat: number;
  readonly action: unknown;
  readonly step: Step<unknown, AnyEvent>;
}

/** A game's built-in bot of one level. */
export function botOf(game: AnyGame, level: Level): Bot {
  const advisor = advisorOf(game);
  return (view, random) => advisor.choose(level, view, random);
}

/**
 * Plays on from a position, until the game is over or the seat to act has no bot. It yields each move, and undefined
 * between the steps of a bot's thinking. Live games and simulations both run on this.
 */
export function* playBots(
  from: Position,
  botFor: (seat: number) => Bot | null,
): Generator<BotMove | undefined, void, void> {
  const { game } = from;
  const source = botRandomState(from.seed);
  for (let { state, moveNumber } = from; ; moveNumber++) {
    const seat = game.status(state).toAct;
    const bot = seat === null ? null : botFor(seat);
    if (seat === null || bot === null) return;
    const { action } = yield* bot(game.view(state, seat), botRandom(source, moveNumber));
    const step = game.apply(state, seat, action);
    if (!step.ok) throw new Error(`A bot's move "${game.formatAction(action)}" was refused: ${step.reason}`);
    state = step.value.state;
    yield { seat, action, step: step.value };
  }
}

/** What a strong player would do for the seat to act, and why. */
export function* hintFor({ game, seed, state, moveNumber }: Position): Task<string> {
  const view = game.view(state, game.status(state).toAct);
  const advice = yield* advisorOf(game).hint?.(state) ??
    botOf(game, 'hard')(view, botRandom(botRandomState(seed), moveNumber));
  return advice.explain();
}

/** The source of the bots' generators. It is hashed apart from the game's own, so it tells nothing of the dice. */
function botRandomState(seed: string): RandomState {
  return seedState(`bots\0${seed}`);
}

/** A bot's generator for one move. Nothing is carried from move to move, so undoing and resuming change nothing. */
function botRandom(source: RandomState, moveNumber: number): Random {
  return new Random(deriveState(source, moveNumber));
}
