import { range } from '../source/core/lists.ts';
import { formatPercent } from '../source/core/text.ts';
import { gameById } from '../source/games/catalog.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { TOUR } from '../source/tour/catalog.ts';
import { tourProgressOf } from '../source/tour/progress.ts';
import { DECISION_SECONDS, minutesOf, playSitting } from '../test/support/sittings.ts';
import { enterOnly, keenPlayerAt, playTable } from '../test/support/tour.ts';
import { median, printHeader, printRow } from './figures.ts';

const ATTEMPTS = 200;

/** Measures how long each table of the Tour takes, and how often the hints and Enter alone earn its stars. */
export function benchTour(): void {
  const seeds = range(ATTEMPTS).map((attempt) => `bench ${attempt}`);
  printHeader(['Table', 'Minutes', 'Hints: a star', 'Hints: three', 'Enter: a star']);
  for (const table of TOUR) {
    const game = gameById(table.gameId);
    const sitting = { ...table, game, bots: table.rivals, person: botOf(game, 'normal') };
    const efforts = seeds.map((seed) => playSitting(sitting, seed));
    const minutes = [DECISION_SECONDS, 2 * DECISION_SECONDS].map((seconds) =>
      median(efforts.map((effort) => minutesOf(effort, seconds))).toFixed(0),
    );
    const [keen = [], idle = []] = [keenPlayerAt(table), enterOnly].map((strategy) =>
      seeds.map((seed) => tourProgressOf(playTable(table, strategy, seed))?.stars ?? 0),
    );
    const share = (stars: readonly number[], least: number): string =>
      formatPercent(stars.filter((count) => count >= least).length / ATTEMPTS);
    printRow([table.title, minutes.join(' to '), share(keen, 1), share(keen, 3), share(idle, 1)]);
  }
}
