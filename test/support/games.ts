import { readFileSync } from 'node:fs';
import { checkOptions } from '../../source/core/options.ts';
import { playBots } from '../../source/match/bot-loop.ts';

/** The value of a result that must be a success. */
export function unwrap(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** A game's standard data files, with some replaced by the given texts. */
export function filesFor(game, own = {}) {
  const names = [...game.boards.files, ...game.boards.optionalFiles.filter((name) => name in own)];
  return Object.fromEntries(
    names.map((name) => [
      name,
      name in own
        ? { source: name, text: own[name], standard: false }
        : {
            source: `the standard ${name}`,
            text: readFileSync(new URL(`../../assets/${name}`, import.meta.url), 'utf8'),
            standard: true,
          },
    ]),
  );
}

const parsedBoards = new Map();

/** Returns a game's parsed board. Boards are cached, because parsing one takes longer than most tests do. */
function boardDataFor(game, files, options, players) {
  const key = JSON.stringify([game.id, files, options, players]);
  if (!parsedBoards.has(key)) parsedBoards.set(key, game.boards.read(filesFor(game, files), options, players));
  return structuredClone(unwrap(parsedBoards.get(key)).data);
}

const NAMES = ['Amy', 'John', 'Mia', 'Omar', 'Pia', 'Quinn', 'Rosa', 'Sam', 'Tess', 'Uma'];

/** A set-up for a game. `players` is a count of people, or a bot level (or null) for each seat. */
export function configFor(game, { players = game.seats.min, options = {}, files = {} } = {}) {
  const levels = Array.isArray(players) ? players : Array(players).fill(null);
  const checked = unwrap(checkOptions(game.options, options));
  return {
    players: levels.map((bot, seat) => ({ name: NAMES[seat], bot })),
    options: checked,
    board: game.boards ? boardDataFor(game, files, checked, levels.length) : null,
  };
}

/** The function that starts games of one set-up from a seed. */
export function starterFor(game, settings) {
  return unwrap(game.rules.prepare(configFor(game, settings)));
}

/** Every step of a game that is played to its end with a bot in each seat. */
export function* playOut(game, state, seed, bots) {
  for (const move of playBots({ game, state, seed, moveNumber: 0 }, (seat) => bots[seat])) if (move) yield move.step;
}
