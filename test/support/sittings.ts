import type { BotId } from '../../source/core/game/rivals.ts';
import { at } from '../../source/core/lists.ts';
import type { Options } from '../../source/core/options.ts';
import type { AnyGame } from '../../source/games/catalog.ts';
import { BOT_TURN_MS, watchTimeAfter } from '../../source/lobby/session/bot-driver.ts';
import { type Bot, botOf, playBots } from '../../source/match/bot-loop.ts';
import { configFor, unwrap } from './games.ts';

/** The seconds that a person is taken to need for a decision, which includes watching what led to it. */
export const DECISION_SECONDS = 5;

/** Making up a trade or weighing one counts as this many decisions. */
const TRADE_WEIGHT = 4;
const TRADING = ['trade', 'offer', 'ask', 'accept', 'reject'];

/** Moves that the screen makes for a person. */
const UNASKED = ['end'];

/** Moves of which a run takes one decision, such as the bids up to a limit or the houses of "Build set to 3". */
const IN_RUNS = ['bid', 'build', 'sell', 'mortgage'];

/** A game between one person, who has the first seat, and some bots. */
export interface Sitting {
  readonly game: AnyGame;
  readonly options: Options;
  readonly bots: readonly BotId[];
  /** The strategy that stands in for the person. */
  readonly person: Bot;
  readonly position?: object;
}

/** What a game asks of its person until it ends or they are out. */
export interface Effort {
  readonly decisions: number;
  /** The time spent watching the bots at the normal pace. */
  readonly watchedMs: number;
}

/** Returns the minutes that a game takes a person who needs some seconds for each decision. */
export function minutesOf({ decisions, watchedMs }: Effort, seconds: number = DECISION_SECONDS): number {
  return (decisions * seconds + watchedMs / 1000) / 60;
}

/** Plays a game to its end. Returns its states, from the deal on, and what it asked of the person. */
export function playSitting(
  { game, options, bots, person, position }: Sitting,
  seed: string,
): Effort & { states: unknown[] } {
  const seats = [person, ...bots.map((level) => botOf(game, level))];
  let last = unwrap(game.rules.prepare({ ...configFor(game, { players: [null, ...bots], options }), position }))(seed);
  const states = [last.state];
  let lastVerb = '';
  let [decisions, watchedMs] = [0, 0];
  for (const move of playBots({ game, seed, state: last.state, moveNumber: 0 }, (seat) => at(seats, seat))) {
    if (move === undefined) continue;
    const verb = at(game.codec.formatAction(move.action).split(' '), 0);
    const view = game.rules.view(last.state, null);
    const pause = BOT_TURN_MS.normal * watchTimeAfter(game, last.events, view);
    const isDecision = move.seat === 0 && !UNASKED.includes(verb) && !(verb === lastVerb && IN_RUNS.includes(verb));
    if (isDecision) decisions += game.offers && TRADING.includes(verb) ? TRADE_WEIGHT : 1;
    else if (!game.multiplayer?.isOut(view, 0))
      watchedMs += Math.max(pause, game.pacing?.reactionTime(last.events, view) ?? 0);
    if (move.seat === 0) lastVerb = verb;
    last = move.step;
    states.push(last.state);
  }
  return { states, decisions, watchedMs };
}
