// Compares a position's choices by playing each out to the end, many times, with the same dice for all of them.

import { chancesOf } from '../../source/bots/monopoly/evaluator/evaluator.ts';
import type { Level } from '../../source/core/game/rivals.ts';
import { at, maxBy, range, sum } from '../../source/core/lists.ts';
import { wordsOf } from '../../source/core/text.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { phaseOf } from '../../source/games/monopoly/model/table.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { botOf, playBots } from '../../source/match/bot-loop.ts';
import { applyMove } from '../../source/match/history.ts';
import { configFor, stateAs, unwrap } from '../../test/support/games.ts';

/** The least chance to win that every other choice must lose, beyond the error of the playouts. */
export const MIN_LOSS = 0.05;

/** The error of a comparison, in standard errors. It is above the usual 2 because the results are looked at repeatedly. */
const ERROR = 2.5;

/** A playout that reaches this round is a stalemate, and the evaluator scores it. */
const LAST_ROUND = 200;

/** The results of playing out each of a position's choices equally often, with one level of bot in every seat. */
export class Playouts {
  /** For each choice, the player's share of the win in each playout. */
  private readonly results: number[][];
  private readonly start: (seed: string) => { readonly state: Monopoly };

  constructor(
    private readonly puzzle: {
      readonly position: { readonly players: readonly unknown[] };
      readonly choices: readonly string[];
    },
    private readonly level: Level,
    private readonly seed: string,
  ) {
    const { position, choices } = puzzle;
    const config = configFor(monopolyClassic, { players: position.players.map(() => level) });
    this.start = unwrap(monopolyClassic.rules.prepare({ ...config, position }));
    this.results = choices.map(() => []);
  }

  /** How often each choice has been played out. */
  get games(): number {
    return at(this.results, 0).length;
  }

  /** The share of its playouts that each choice has won. */
  get chances(): number[] {
    return this.results.map(meanOf);
  }

  /** The index of the choice that has won most often. */
  get best(): number {
    return maxBy([...this.results.keys()], (choice) => at(this.chances, choice)) ?? 0;
  }

  /** Plays on until each choice has been played out a number of times. */
  extendTo(games: number): this {
    for (const game of range(games).slice(this.games))
      for (const [choice, results] of this.results.entries())
        results.push(this.play(at(this.puzzle.choices, choice), `${this.seed} ${game}`));
    return this;
  }

  /** Returns the least lead of a choice over any other, less the error that a number of playouts would leave. */
  leadOf(choice: number, games: number = Number.POSITIVE_INFINITY): number {
    const leads = this.results.toSpliced(choice, 1).map((other) => {
      const differences = at(this.results, choice).map((result, game) => result - at(other, game));
      const mean = meanOf(differences);
      const variance = sum(differences, (difference) => (difference - mean) ** 2) / (this.games - 1);
      return mean - ERROR * Math.sqrt(variance / games);
    });
    return Math.min(...leads);
  }

  /** Plays more and more games, up to a limit, until a choice is shown to be best or no longer looks as if it could be. */
  confirms(choice: number, limit: number): boolean {
    for (let games = 100; games <= limit; games *= 2) {
      this.extendTo(games);
      if (this.leadOf(choice, games) >= MIN_LOSS) return true;
      if (this.leadOf(choice, limit) < MIN_LOSS - 0.25 / Math.sqrt(games)) return false;
    }
    return false;
  }

  private play(choice: string, seed: string): number {
    const game = monopolyClassic;
    let { state } = this.start(seed);
    const seat = game.rules.status(state).toAct ?? 0;
    const bot = botOf(game, this.level);
    const make = (move: string): void => {
      state = stateAs(Monopoly, unwrap(applyMove(game, state, { seat, move })).state);
    };
    const playOn = (isDone: () => boolean): void => {
      if (isDone()) return;
      for (const move of playBots({ game, seed, state, moveNumber: 0 }, () => bot)) {
        if (move !== undefined) state = stateAs(Monopoly, move.step.state);
        if (isDone()) return;
      }
    };
    movesOf(choice).forEach(make);
    // A puzzle's bid is the player's only one, so they pass if it is topped.
    playOn(() => phaseOf(state.table).kind !== 'auction' || game.rules.status(state).toAct === seat);
    if (phaseOf(state.table).kind === 'auction') make('pass');
    playOn(() => at(state.table.players, seat).bankrupt || state.table.round >= LAST_ROUND);
    return at(chancesOf(state.table), seat);
  }
}

/**
 * Returns the moves that one of a puzzle's choices stands for. A choice is a move, except that `build` lists a square
 * for each house, in the order of building, and then ends the turn.
 */
export function movesOf(choice: string): string[] {
  const [verb, ...squares] = wordsOf(choice);
  return verb === 'build' ? [...squares.map((square) => `build ${square}`), 'end'] : [choice];
}

function meanOf(figures: readonly number[]): number {
  return sum(figures, (figure) => figure) / figures.length;
}
