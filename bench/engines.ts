import { LEVELS, type Level } from '../source/core/game/rivals.ts';
import { formatNumber } from '../source/core/text.ts';
import { type AnyGame, CATALOG } from '../source/games/catalog.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { playOut, starterFor } from '../test/support/games.ts';
import { printHeader, printRow } from './figures.ts';

const WARM_UP_MS = 500;
const TIMED_MS = 2000;

/** Measures the moves played per second, including the bots' thinking time, for each rule set and bot level. */
export function benchEngines(): void {
  printHeader(['Moves a second', 'Players', ...LEVELS.map((level) => `\`${level}\``)]);
  for (const game of CATALOG) {
    const players = Math.min(game.subcommand === 'uno' ? 2 : 4, game.seats.max);
    const speeds = LEVELS.map((level) => formatNumber(Math.round(speedOf(game, level, players) / 100) * 100));
    printRow([game.title, String(players), ...speeds]);
  }
}

function speedOf(game: AnyGame, level: Level, players: number): number {
  const levels = Array<Level>(players).fill(level);
  const start = starterFor(game, { players: levels });
  const bots = levels.map(() => botOf(game, level));
  let games = 0;
  const playFor = (time: number): number => {
    const began = performance.now();
    let moves = 0;
    while (performance.now() - began < time) {
      const seed = `bench-${games++}`;
      for (const _step of playOut(game, start(seed).state, seed, bots)) moves++;
    }
    return (1000 * moves) / (performance.now() - began);
  };
  playFor(WARM_UP_MS);
  return playFor(TIMED_MS);
}
