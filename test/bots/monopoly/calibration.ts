import { chancesOf } from '../../../source/bots/monopoly/evaluator/evaluator.ts';
import type { Level } from '../../../source/core/game/rivals.ts';
import { at, range, sum } from '../../../source/core/lists.ts';
import type { Options } from '../../../source/core/options.ts';
import { monopolyClassic } from '../../../source/games/monopoly/game.ts';
import { scoresOf } from '../../../source/games/monopoly/model/holdings.ts';
import { Monopoly } from '../../../source/games/monopoly/rules/monopoly.ts';
import { botOf } from '../../../source/match/bot-loop.ts';
import { playOut, starterFor, stateAs } from '../../support/games.ts';

/** Calibration ignores rounds after this one, so that a few very long games do not outweigh the rest. */
const LAST_ROUND = 100;

/**
 * Measures the evaluator's calibration: plays a game per seed, and compares each seat's win probability at the start of
 * each round with the result. Predictions are grouped into bins of 10 percentage points, and `worstGap` is the largest
 * gap between a bin's mean prediction and its win rate. Bins with fewer than `minGames` games are too noisy to count.
 */
export function calibrationOf(levels: readonly Level[], options: Options, seeds: string[], minGames = 200) {
  const start = starterFor(monopolyClassic, { players: levels, options });
  const bots = levels.map((level) => botOf(monopolyClassic, level));
  const tenths = range(10).map(() => ({ count: 0, error: 0, games: new Set<string>() }));
  const total = { count: 0, brier: 0, brierOfWorth: 0 };
  for (const seed of seeds) {
    const steps = [...playOut(monopolyClassic, start(seed).state, seed, bots)];
    const { winners } = monopolyClassic.rules.status(stateAs(Monopoly, steps.at(-1)?.state));
    for (const { state, events } of steps) {
      const { table } = stateAs(Monopoly, state);
      if (table.round > LAST_ROUND || !events.some(({ type }) => type === 'round')) continue;
      const worths = scoresOf(table);
      chancesOf(table).forEach((chance, seat) => {
        if (at(table.players, seat).bankrupt) return;
        const won = Number(winners.includes(seat)) / winners.length;
        const tenth = at(tenths, Math.min(9, Math.floor(10 * chance)));
        tenth.count++;
        tenth.error += chance - won;
        tenth.games.add(seed);
        total.count++;
        total.brier += (chance - won) ** 2;
        total.brierOfWorth += (at(worths, seat) / sum(worths, (worth) => worth) - won) ** 2;
      });
    }
  }
  const gaps = tenths.filter(({ games }) => games.size >= minGames).map(({ error, count }) => Math.abs(error / count));
  return {
    worstGap: Math.max(...gaps),
    brier: total.brier / total.count,
    brierOfWorth: total.brierOfWorth / total.count,
  };
}
