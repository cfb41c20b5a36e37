import type { Rating } from 'openskill';
import type { Score } from '../core/game/outcome.ts';
import type { BotId } from '../core/game/rivals.ts';
import type { GameId } from '../games/catalog.ts';
import type { Way } from '../games/ways.ts';
import type { GameEntry } from './entries.ts';
import { FIRST_RATING } from './ratings.ts';

/** A person's results in one rule set. */
export interface RuleSetRecord {
  games: number;
  wins: number;
  /** When the latest game ended, as an ISO 8601 timestamp. */
  playedAt: string;
  rating: Rating;
  /** The rating after each rated game, rounded, the oldest first. */
  readonly history: { readonly entry: GameEntry; readonly rating: number }[];
}

/** How often a person has won a game that an opponent lost, and the other way round. */
export interface HeadToHead {
  wins: number;
  losses: number;
}

/** One person's records. */
export class Person {
  readonly ruleSets = new Map<GameId, RuleSetRecord>();
  readonly opponents = new Map<Person | BotId, HeadToHead>();
  /** The most stars that each table of the Tour has given, by its id. */
  readonly stars = new Map<string, number>();
  /** The highest score with which a rated game has been won, for each named way to play on the standard board. */
  readonly bestScores = new Map<Way, Score>();
  /** The present and the longest run of wins in rated games. */
  readonly winStreak = { current: 0, best: 0 };

  /** `name` is the one under which the person last played. Only a server knows a person by a `key`. */
  constructor(
    public name: string,
    readonly key: string | null,
  ) {}

  /** Returns the person's record in a rule set, which starts empty. */
  recordIn(gameId: GameId): RuleSetRecord {
    const record = this.ruleSets.get(gameId) ?? { games: 0, wins: 0, playedAt: '', rating: FIRST_RATING, history: [] };
    this.ruleSets.set(gameId, record);
    return record;
  }

  /** Counts a win over an opponent, or a loss to them. */
  recordResultAgainst(opponent: Person | BotId, hasWon: boolean): void {
    const score = this.opponents.get(opponent) ?? { wins: 0, losses: 0 };
    score[hasWon ? 'wins' : 'losses']++;
    this.opponents.set(opponent, score);
  }
}
