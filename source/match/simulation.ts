import { exactPar, type Task } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { Histogram } from '../bots/statistics.ts';
import type { Level, Step } from '../core/game.ts';
import { at } from '../core/lists.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import { botOf, playBots } from './bot-loop.ts';

const MOVES_PER_STEP = 256;

/** Bots playing one another, game after game, and the figures so far. Only finished games count in them. */
export class Simulation {
  games = 0;
  moves = 0;
  /** Games that were called off. Nobody wins those. */
  unfinished = 0;
  /** By bot, in the order given. A shared win is split. */
  readonly wins: number[];
  readonly lengths = new Histogram();
  /** For games that have them: rounds played, and the squares landed on. */
  readonly rounds = new Histogram();
  readonly landings = new Histogram();
  /** For a puzzle: the scores, the pars that were settled, and how far over those the scores were. */
  readonly scores = new Histogram();
  readonly pars = new Histogram();
  readonly overPar = new Histogram();
  /** The opening view of the latest game. */
  opening: AnyView | null = null;

  constructor(
    readonly game: AnyGame,
    private readonly start: (seed: string) => Step<unknown, AnyEvent>,
    readonly levels: readonly Level[],
  ) {
    this.wins = levels.map(() => 0);
  }

  /** Plays games until there have been this many. Each has a seed of its own, and the bots move up a seat for each. */
  *play(games: number, seed: string): Task<void> {
    while (this.games < games) yield* this.playGame(`${seed}-${this.games}`);
  }

  private *playGame(seed: string): Task<void> {
    const { game, levels } = this;
    const advisor = advisorOf(game);
    const botIn = (seat: number): number => (seat + this.games) % levels.length;
    const first = this.start(seed).state;
    const bots = levels.map((_level, seat) => botOf(game, at(levels, botIn(seat))));
    const landings: number[] = [];
    let last = first;
    let moves = 0;
    let rounds = 0;
    for (const move of playBots({ game, seed, state: first, moveNumber: 0 }, (seat) => at(bots, seat))) {
      if (move === undefined) continue;
      last = move.step.state;
      for (const event of move.step.events) {
        if (event.type === 'round') rounds++;
        else if (event.type === 'moved' || event.type === 'jailed') landings.push(event.square);
      }
      if (++moves % MOVES_PER_STEP === 0) yield;
    }
    const par = advisor.solve === undefined ? undefined : exactPar(yield* advisor.solve(first));

    const { toAct, winners, calledOff } = game.status(last);
    if (calledOff || toAct !== null) this.unfinished++;
    else for (const seat of winners) this.wins[botIn(seat)] = at(this.wins, botIn(seat)) + 1 / winners.length;
    for (const square of landings) this.landings.add(square);
    if (landings.length > 0) this.rounds.add(rounds + 1);
    if (par !== undefined) this.notePar(at(game.standings(game.view(last, null)), 0).points, par);
    this.lengths.add(moves);
    this.opening = game.view(first, null);
    this.moves += moves;
    this.games++;
    yield;
  }

  private notePar(score: number, par: number | null): void {
    this.scores.add(score);
    if (par === null) return;
    this.pars.add(par);
    this.overPar.add(score - par);
  }
}
