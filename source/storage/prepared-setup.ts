import type { PlayerConfig } from '../core/game/config.ts';
import type { RivalId } from '../core/game/rivals.ts';
import { initialOptions } from '../core/options.ts';
import { ok, type Result } from '../core/result.ts';
import { gameById } from '../games/catalog.ts';
import type { MatchSetup } from '../match/history.ts';
import { withBots } from '../match/players.ts';
import { PUZZLES } from '../puzzles/catalog.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { TourTable } from '../tour/table.ts';
import { loadConfig } from './boards/board-files.ts';

/** Returns the set-up of a person's attempt at a table of the Tour, with its board read from disk. */
export function loadTourSetup(table: TourTable, person: PlayerConfig, seed: string): Result<MatchSetup> {
  const { id, options, rivals, position } = table;
  const game = gameById(table.gameId);
  const config = loadConfig(game, withBots([person], rivals), { ...initialOptions(game), ...options });
  return config.ok ? ok({ game, seed, config: { ...config.value, position, tour: id } }) : config;
}

/** The rivals who sit at a puzzle's table. Its playouts were by strong bots, so these come first. */
const PUZZLE_RIVALS: readonly RivalId[] = ['vix', 'olive', 'mags'];

/** Returns the set-up of a game that starts from a puzzle's position, with a person in the seat that must decide. */
export function loadPuzzleSetup(puzzle: Puzzle, person: PlayerConfig, seed: string): Result<MatchSetup> {
  const { game, seatOf } = PUZZLES;
  const { position } = puzzle;
  const bots = withBots([person], PUZZLE_RIVALS.slice(0, position.players.length - 1)).slice(1);
  const config = loadConfig(game, bots.toSpliced(seatOf(puzzle), 0, person), initialOptions(game));
  return config.ok ? ok({ game, seed, config: { ...config.value, position } }) : config;
}
