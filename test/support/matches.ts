import { Random, seedState } from '../../source/core/random.ts';
import { gameById } from '../../source/games/catalog.ts';
import { Match } from '../../source/match/match.ts';
import { configFor, unwrap } from './games.ts';

/** A new match of the rule set with this key. */
export function matchOf(id, { seed = 'test', daily = null, ...settings } = {}) {
  const game = gameById(id);
  return unwrap(Match.start({ game, config: configFor(game, settings), seed }, daily));
}

/** A match that goes on from a scene, with a person in every seat unless `players` gives each one's bot. */
export function matchFrom({ game, state, shown }, players = shown.players?.length) {
  const moves = [{ seat: null, move: '', events: [] }];
  const config = configFor(game, { players });
  return new Match({ game, config, seed: 'scene', daily: null, state, moves, redoStack: [], helpUsed: {} });
}

/** A legal move that depends only on the position. It prefers playing a card to drawing, so that games end. */
export function someMove(match) {
  const { game, moveNumber, status } = match;
  const moves = game.rules.choices(match.view(status.toAct)).map((action) => game.codec.formatAction(action));
  const plays = moves.filter((move) => move.startsWith('play'));
  const pool = plays.length > 0 ? plays : moves;
  return pool[new Random(seedState(`move ${moveNumber}`)).below(pool.length)];
}

/** Makes this many moves for whoever is to act, or fewer if the game ends. */
export function advance(match, moves = 5000) {
  for (let made = 0; made < moves && match.status.toAct !== null; made++) {
    unwrap(match.submit(match.status.toAct, match.moveNumber, someMove(match)));
  }
  return match;
}

/** A match's state and moves as plain data, for comparing. */
export function stateAndMoves({ state, moves }) {
  return JSON.parse(JSON.stringify({ state, moves }));
}
