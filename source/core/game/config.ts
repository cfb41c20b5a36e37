import type { Options } from '../options.ts';
import type { BoardData } from './boards.ts';

/** The skill levels of bots, weakest first. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** A bot's skill level. */
export type Level = (typeof LEVELS)[number];

/** Who sits in a seat: a person, or a bot of some level. */
export interface PlayerConfig {
  readonly name: string;
  readonly bot: Level | null;
  /** The piece that the player picked. A player with no pick, or one that the board lacks, gets a random piece. */
  readonly piece?: string;
}

/** Everything except the seed that decides how a game starts. */
export interface GameConfig {
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  /** The parsed board, or null if the game has no boards or a damaged journal has lost it. */
  readonly board: BoardData | null;
}
