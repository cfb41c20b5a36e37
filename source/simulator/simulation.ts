import { exactPar } from '../bots/advisor.ts';
import { advisorOf } from '../bots/catalog.ts';
import { runToEnd } from '../bots/task.ts';
import type { GameConfig, PlayerConfig } from '../core/game/config.ts';
import type { Step } from '../core/game/outcome.ts';
import type { BotId } from '../core/game/rivals.ts';
import { at } from '../core/lists.ts';
import { type AnyEvent, type AnyGame, gameById } from '../games/catalog.ts';
import { type Bot, botOf, playBots } from '../match/bot-loop.ts';
import { Match } from '../match/match.ts';
import { newBot, newPerson } from '../match/players.ts';
import { Tally } from './tally.ts';

/** The kind of player in a simulated seat: a built-in bot, or a user's external program. */
export type BotKind = BotId | 'external';

/** Everything that determines a simulation's games, as plain data that can be sent to a worker thread. */
export interface SimulationSetup extends Omit<GameConfig, 'players'> {
  readonly gameId: string;
  readonly bots: readonly BotKind[];
  readonly seed: string;
}

/** One assignment of a simulation's bots to seats. The bots rotate by one seat from each game to the next. */
interface Rotation {
  readonly config: GameConfig;
  readonly start: (seed: string) => Step<unknown, AnyEvent>;
  /** The built-in bot that plays each seat of a simulated game. Null where a bot program written by the user plays. */
  readonly bots: readonly (Bot | null)[];
}

/**
 * Creates a simulated game's players, one for each entry of `bots`. A bot program written by the user (`external`) is
 * listed as a human player, so that no built-in bot moves for it.
 */
export function playersFor(bots: readonly BotKind[]): PlayerConfig[] {
  const players: PlayerConfig[] = [];
  for (const kind of bots) players.push(kind === 'external' ? newPerson(players) : newBot(kind, players));
  return players;
}

/** Plays numbered games between bots and tallies the results. Each game has its own seed and rotates the seats. */
export class Simulation {
  readonly game: AnyGame = gameById(this.setup.gameId);
  readonly tally = new Tally(this.setup.bots.length);
  private readonly rotations: Rotation[] = [];

  constructor(private readonly setup: SimulationSetup) {}

  /** Returns the index, in the simulation's list of bots, of the bot that holds a given seat in a given game. */
  botIn(number: number, seat: number): number {
    return (seat + number) % this.setup.bots.length;
  }

  /** Returns the built-in bot in each seat of a simulated game, or null for the seat of an external program. */
  botsOf(number: number): readonly (Bot | null)[] {
    return this.rotationOf(number).bots;
  }

  /** Plays and tallies a game between built-in bots, with no history or log. An interrupted game is not tallied. */
  play(number: number, isStopped: () => boolean): void {
    const { start, bots } = this.rotationOf(number);
    const seed = this.seedOf(number);
    const first = start(seed).state;
    const counts = new GameCounts(this.game);
    let last = first;
    for (const move of playBots({ game: this.game, seed, state: first, moveNumber: 0 }, (seat) => bots[seat] ?? null)) {
      if (move === undefined) continue;
      if (isStopped()) return;
      last = move.step.state;
      counts.addMove(move.step.events);
    }
    this.count(number, counts, last);
  }

  /**
   * Starts a simulated game as a `Match` object, which records every move and event. Games between built-in bots do not
   * need that record, but a bot program written by the user must be sent the events.
   */
  startMatch(number: number): Match {
    const { config, start } = this.rotationOf(number);
    const seed = this.seedOf(number);
    return Match.dealt({ game: this.game, config, seed }, start(seed));
  }

  /** Tallies a finished match in which external programs played. */
  countMatch(number: number, { moves, state }: Match): void {
    const counts = new GameCounts(this.game);
    for (const { seat, events } of moves) if (seat !== null) counts.addMove(events);
    counts.isStopped = moves.at(-1)?.move === 'stop';
    this.count(number, counts, state);
  }

  private count(number: number, { moves, rounds, landings, isStopped }: GameCounts, last: unknown): void {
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

/** The counts of moves, rounds and landings that are collected during one simulated game. */
class GameCounts {
  moves = 0;
  rounds = 1;
  /** Whether the game was stopped early and scored as it stood. */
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
      if (track.roundStartedBy(event) !== null) this.rounds++;
    }
  }
}
