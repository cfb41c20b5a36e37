import type { Options } from '../core/options.ts';
import { type Result, refuse } from '../core/result.ts';
import type { AnyGame } from '../games/catalog.ts';
import { Match } from '../match/match.ts';
import { seatsRefusal } from '../match/players.ts';
import { loadConfig } from '../storage/data-files.ts';
import type { Chair } from './chair.ts';

/** What the host of a table decides. */
export interface RoomSettings {
  readonly game: AnyGame;
  readonly options: Options;
  readonly isPrivate: boolean;
  /** The time for each move, or 0 for no limit. */
  readonly turnSeconds: number;
}

/** Deals a game by these settings, with a bot for anyone who has left. A refusal names no path of the server. */
export function deal({ game, options }: RoomSettings, chairs: readonly Chair[], seed: string): Result<Match> {
  const players = chairs.map(({ name, bot, claim }) => ({ name, bot: claim === null ? (bot ?? 'normal') : null }));
  const reason = seatsRefusal(game, players.length);
  if (reason !== null)
    return refuse(players.length < game.seats.min ? `${reason}: wait for a friend, or add a bot` : reason);
  const config = loadConfig(game, players, options);
  const match = config.ok ? Match.start({ game, config: config.value, seed }) : config;
  return match.ok ? match : refuse(`the server cannot read the files of ${game.title}`);
}
