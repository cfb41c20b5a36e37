import * as v from 'valibot';
import type { Options } from '../options.ts';
import { StoredText } from '../stored.ts';
import type { BoardData } from './boards.ts';
import { BOT_IDS, type BotId } from './rivals.ts';

/** Who sits in a seat: a person, or a bot. */
export interface PlayerConfig {
  readonly name: string;
  readonly bot: BotId | null;
  /** The playing piece that the player picked. If it is unset or the board has no such piece, a random one is used. */
  readonly piece?: string;
}

/** The inputs that determine how a game starts, such as its players and options, but not its random seed. */
export interface GameConfig {
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  /** The parsed board, or null if the game has no boards or a damaged journal has lost it. */
  readonly board: BoardData | null;
}

/** Validates a stored list of players. */
export const StoredPlayers = v.array(
  v.object({ name: StoredText, bot: v.nullable(v.picklist(BOT_IDS)), piece: v.optional(StoredText) }),
);

/** Validates a game's stored options. */
export const StoredOptions = v.record(v.string(), StoredText);
