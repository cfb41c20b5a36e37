import { Random, seedState } from '../../source/core/random.ts';
import { type AnyGame, type GameId, gameById } from '../../source/games/catalog.ts';
import { Match } from '../../source/match/match.ts';
import { configFor, type GameSettings, unwrap } from './games.ts';

/** A game's settings, with its seed and the date whose daily deal it is. */
export interface MatchSettings extends GameSettings {
  readonly seed?: string;
  readonly daily?: string | null;
}

/** A game's state that a test has arranged, with the public part of that state. */
interface Scene {
  readonly game: AnyGame;
  readonly state: unknown;
  readonly shown: { readonly players?: readonly unknown[] };
}

/** A new match of the rule set with this key. */
export function matchOf(id: GameId, { seed = 'test', daily = null, ...settings }: MatchSettings = {}): Match {
  const game = gameById(id);
  return unwrap(Match.start({ game, config: configFor(game, settings), seed }, daily));
}

/** A match that goes on from a scene, with a person in every seat unless `players` gives each one's bot. */
export function matchFrom(
  { game, state, shown }: Scene,
  players: GameSettings['players'] = shown.players?.length,
): Match {
  const moves = [{ seat: null, move: '', events: [] }];
  const config = configFor(game, { players });
  const helpUsed = { undone: false, hinted: false };
  return new Match({ game, config, seed: 'scene', daily: null, state, moves, redoStack: [], helpUsed });
}

/** A legal move that depends only on the position. It prefers playing a card to drawing, so that games end. */
export function someMove(match: Match): string {
  const { game, moveNumber, status } = match;
  const moves = game.rules.choices(match.view(status.toAct)).map((action) => game.codec.formatAction(action));
  const plays = moves.filter((move) => move.startsWith('play'));
  const pool = plays.length > 0 ? plays : moves;
  return new Random(seedState(`move ${moveNumber}`)).pick(pool);
}

/** Makes this many moves for whoever is to act, or fewer if the game ends. */
export function advance(match: Match, moves = 5000): Match {
  for (let made = 0; made < moves && match.status.toAct !== null; made++) {
    unwrap(match.submit(match.status.toAct, match.moveNumber, someMove(match)));
  }
  return match;
}

/** A match's state and moves as plain data, for comparing. */
export function stateAndMoves({ state, moves }: Match): unknown {
  return JSON.parse(JSON.stringify({ state, moves }));
}
