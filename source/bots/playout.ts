import type { Game, GameEvent, SeatView, Step } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { deriveState, Random, type RandomState, seedState } from '../core/random.ts';
import { type Advice, runToEnd, type Task } from './advisor.ts';

/** How one seat is played. */
export type Bot<View, Action> = (view: View, random: Random) => Task<Advice<Action>>;

/** The source of the bots' generators in a game. It is hashed apart from the game's own, so it tells nothing of the dice. */
export function botSeed(seed: string): RandomState {
  return seedState(`bots\0${seed}`);
}

/** A bot's generator for one move. Nothing is carried from move to move, so undoing and resuming change nothing. */
export function botRandom(source: RandomState, moveNumber: number): Random {
  return new Random(deriveState(source, moveNumber));
}

/** Plays a game to its end with a strategy in each seat, yielding every step after the first. */
export function* playOut<State, View extends SeatView, Action, Event extends GameEvent>(
  game: Game<State, View, Action, Event>,
  first: State,
  seed: string,
  bots: readonly Bot<View, Action>[],
): Generator<Step<State, Event>, void, void> {
  const source = botSeed(seed);
  let state = first;
  for (let moves = 0, seat = game.status(state).toAct; seat !== null; moves++, seat = game.status(state).toAct) {
    const { action } = runToEnd(at(bots, seat)(game.view(state, seat), botRandom(source, moves)));
    const step = game.apply(state, seat, action);
    if (!step.ok) throw new Error(`A bot's move "${game.formatAction(action)}" was refused: ${step.reason}`);
    state = step.value.state;
    yield step.value;
  }
}
