import * as v from 'valibot';
import type { Options } from '../options.ts';
import { refuse } from '../result.ts';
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
  /** A prepared position that replaces the usual start. Its form is the game's own, and the game validates it. */
  readonly position?: object;
  /** The id of the Tour's table that is being played, which the rules ignore. */
  readonly tour?: string;
}

/** Validates a stored list of players. */
export const StoredPlayers = v.array(
  v.object({ name: StoredText, bot: v.nullable(v.picklist(BOT_IDS)), piece: v.optional(StoredText) }),
);

/** Validates a game's stored options. */
export const StoredOptions = v.record(v.string(), StoredText);

/** The schemas of the fields of a stored config that only a prepared game has. */
export const storedPreparation = {
  position: v.optional(v.custom<object>((input) => typeof input === 'object' && input !== null)),
  tour: v.optional(StoredText),
};

/** The refusal to start a game from a prepared position that is not valid. */
export const DAMAGED_POSITION = refuse('the prepared position is damaged');

/** Returns whether a game was set up for its player, by the Tour or from a puzzle, rather than by them. */
export function isPrepared({ position, tour }: Pick<GameConfig, 'position' | 'tour'>): boolean {
  return position !== undefined || tour !== undefined;
}
