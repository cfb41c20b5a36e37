// Compares two plays by Monte Carlo playouts with determinization: the cards that the player could not see are dealt at
// random, and `normal` bots play the hand out after each play. The real hands are never consulted.

import type { BotId } from '../../../../core/game/rivals.ts';
import { Random, type RandomState } from '../../../../core/random.ts';
import type { UnoAction } from '../../../../games/uno/classic/model/actions.ts';
import { isSameTeam } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { ImaginedGame } from '../../../../games/uno/classic/rules/what-if.ts';
import type { Task } from '../../../task.ts';
import { handChances, sideChance } from './chances.ts';

/** A playout that lasts this many moves is scored by the numbers of cards. */
const MAX_MOVES = 120;

/** Returns the action that a bot takes in a view. */
export type Policy = (bot: BotId, view: UnoView, random: Random) => UnoAction;

/** How an action has fared against another. */
export interface Comparison {
  /** The share of the playouts that the player's side won after the first action. */
  readonly chance: number;
  /** How much more often it won than after the other action, and the standard error of that. */
  readonly lead: number;
  readonly error: number;
}

/** Plays two actions out in a number of imagined games, each of which is used for both. */
export function* compare(
  view: UnoView,
  [action, other]: readonly [UnoAction, UnoAction],
  games: number,
  source: RandomState,
  policy: Policy,
): Task<Comparison> {
  let [wins, leads, squares] = [0, 0, 0];
  for (let number = 0; number < games; number++) {
    const random = new Random(source, number);
    const game = ImaginedGame.from(view, random);
    const resultOf = (first: UnoAction): number => playOut(game.after(first), view, new Random(random.state), policy);
    const result = resultOf(action);
    const lead = result - resultOf(other);
    [wins, leads, squares] = [wins + result, leads + lead, squares + lead ** 2];
    yield;
  }
  const lead = leads / games;
  return { chance: wins / games, lead, error: Math.sqrt(Math.max(0, squares / games - lead ** 2) / games) };
}

/** Returns the share of the hand that goes to the side of the player whose turn it is in `start`. */
function playOut(first: ImaginedGame, start: UnoView, random: Random, policy: Policy): number {
  const { turn, sheet } = start.table;
  let game = first;
  for (let moves = 0; game.table.sheet.length === sheet.length; moves++) {
    if (moves === MAX_MOVES) return sideChance(handChances(game.view()), start, turn);
    game = game.after(policy('normal', game.view(), random));
  }
  return Number(isSameTeam(start.table, game.table.sheet.at(-1)?.winner ?? turn, turn));
}
