import { exactPar, runToEnd } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import type { GameConfig, Level, PlayerConfig } from '../core/game/config.ts';
import type { Step } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { type AnyEvent, type AnyGame, gameById } from '../games/catalog.ts';
import { type Bot, botOf, playBots } from '../match/bot-loop.ts';
import { Match } from '../match/match.ts';
import { newBot, newPerson } from '../match/players.ts';
import { Tally } from './tally.ts';

/** What plays a seat in a simulation: a built-in bot of some level, or someone's own program. */
export type BotKind = Level | 'external';

/** All that fixes the games of a simulation. It is plain data, so that it can be sent to a thread. */
export interface SimulationSetup extends Omit<GameConfig, 'players'> {
  readonly gameId: string;
  readonly bots: readonly BotKind[];
  readonly seed: string;
}

/** One way round the table for the bots. */
interface Rotation {
  readonly config: GameConfig;
  readonly start: (seed: string) => Step<unknown, AnyEvent>;
  /** By seat. An external program's is null. */
  readonly bots: readonly (Bot | null)[];
}

/** The players for these bots in seat order. An external program has a person's seat. */
export function playersFor(bots: readonly BotKind[]): PlayerConfig[] {
  const players: PlayerConfig[] = [];
  for (const kind of bots) players.push(kind === 'external' ? newPerson(players) : newBot(kind, players));
  return players;
}

/** Numbered games between bots, and the tally of those played. Each has its own seed, and moves the bots up a seat. */
export class Simulation {
  readonly game: AnyGame = gameById(this.setup.gameId);
  readonly tally = new Tally(this.setup.bots.length);
  private readonly rotations: Rotation[] = [];

  constructor(private readonly setup: SimulationSetup) {}

  /** Which of the set-up's bots has a seat in the game of some number. */
  botIn(number: number, seat: number): number {
    return (seat + number) % this.setup.bots.length;
  }

  /** The built-in bots of a game, by seat. An external program's is null. */
  botsOf(number: number): readonly (Bot | null)[] {
    return this.rotationOf(number).bots;
  }

  /** Plays and counts a game of built-in bots, with no history and no sentences. One that is stopped does not count. */
  play(number: number, isStopped: () => boolean): void {
    const { start, bots } = this.rotationOf(number);
    const seed = this.seedOf(number);
    const first = start(seed).state;
    const course = new Course(this.game);
    let last = first;
    for (const move of playBots({ game: this.game, seed, state: first, moveNumber: 0 }, (seat) => bots[seat] ?? null)) {
      if (move === undefined) continue;
      if (isStopped()) return;
      last = move.step.state;
      course.addMove(move.step.events);
    }
    this.count(number, course, last);
  }

  /** Deals a game as a match, which keeps the history that an external program is told. */
  startMatch(number: number): Match {
    const { config, start } = this.rotationOf(number);
    const seed = this.seedOf(number);
    return Match.dealt({ game: this.game, config, seed }, start(seed));
  }

  /** Counts such a match once it is over. */
  countMatch(number: number, { moves, state }: Match): void {
    const course = new Course(this.game);
    for (const { seat, events } of moves) if (seat !== null) course.addMove(events);
    course.isStopped = moves.at(-1)?.move === 'stop';
    this.count(number, course, state);
  }

  private count(number: number, { moves, rounds, landings, isStopped }: Course, last: unknown): void {
    const { game, tally } = this;
    tally.lengths.add(moves);
    for (const square of landings) tally.landings.add(square);
    if (landings.length > 0) tally.rounds.add(rounds);
    const { winners, calledOff } = game.rules.status(last);
    if (calledOff || isStopped || winners.length === 0) {
      tally.unfinished++;
      return;
    }
    tally.addWin(winners.map((seat) => this.botIn(number, seat)));
    const { solve } = advisorOf(game);
    if (solve === undefined) return;
    const par = runToEnd(solve(this.rotationOf(number).start(this.seedOf(number)).state));
    tally.addScore(at(game.rules.standings(game.rules.view(last, null)), 0).points, exactPar(par));
  }

  private seedOf(number: number): string {
    return `${this.setup.seed}-${number}`;
  }

  private rotationOf(number: number): Rotation {
    const place = number % this.setup.bots.length;
    this.rotations[place] ??= this.rotate(place);
    return this.rotations[place];
  }

  private rotate(number: number): Rotation {
    const { bots, options, board } = this.setup;
    const players = playersFor(bots.map((_kind, seat) => at(bots, this.botIn(number, seat))));
    const config = { players, options, board };
    const start = this.game.rules.prepare(config);
    if (!start.ok) throw new Error(start.reason);
    return { config, start: start.value, bots: players.map(({ bot }) => bot && botOf(this.game, bot)) };
  }
}

/** What is counted of a game as it goes. */
class Course {
  moves = 0;
  rounds = 1;
  /** Whether it was ended as it stood. */
  isStopped = false;
  readonly landings: number[] = [];

  constructor(private readonly game: AnyGame) {}

  addMove(events: readonly AnyEvent[]): void {
    const { track } = this.game;
    this.moves++;
    if (track === undefined) return;
    for (const event of events) {
      const square = track.landingOf(event);
      if (square !== null) this.landings.push(square);
      if (track.startsRound(event)) this.rounds++;
    }
  }
}
