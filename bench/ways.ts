import { range } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { FAMILIES } from '../source/games/ways.ts';
import { defaultBots } from '../source/lobby/protocol/defaults.ts';
import { FIRST_GAME } from '../source/lobby/protocol/wording/main-menu.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { type FirstGameResult, playFirstGame, ROLLS_AND_BUYS, SENSIBLE } from '../test/support/first-game.ts';
import { DECISION_SECONDS, minutesOf, playSitting } from '../test/support/sittings.ts';
import { meanShare, median, printHeader, printRow, quantile } from './figures.ts';

const WAY_GAMES = 200;
const FIRST_GAMES = 1000;

/** Measures how long each way to play takes one person against the default bots, and prints it as Markdown. */
export function benchWays(): void {
  printHeader([`Minutes, over ${WAY_GAMES} games`, 'Median', '10th to 90th percentile', 'In the menu']);
  for (const { title, ways } of FAMILIES) {
    for (const way of ways) {
      const sitting = { ...way, bots: defaultBots(way), person: botOf(way.game, 'normal') };
      const minutes = range(WAY_GAMES).map((number) => minutesOf(playSitting(sitting, `bench-${number}`)));
      const spread = [0.1, 0.9].map((share) => quantile(minutes, share).toFixed(1)).join(' to ');
      printRow([`${title}: ${way.name}`, median(minutes).toFixed(1), spread, String(way.minutes)]);
    }
  }
}

/** Measures what a newcomer meets in the main menu's first game, and prints it as Markdown. */
export function benchFirstGame(): void {
  const columns = [ROLLS_AND_BUYS, SENSIBLE].map((person) =>
    range(FIRST_GAMES).map((number) => playFirstGame({ ...FIRST_GAME, person }, `bench-${number}`)),
  );
  const printShare = (title: string, shareOf: (result: FirstGameResult) => number | boolean): void =>
    printRow([title, ...columns.map((results) => meanShare(results.map((result) => Number(shareOf(result)))))]);
  printHeader([`The first game, ${formatNumber(FIRST_GAMES)} times`, 'Only rolls and buys', 'Plays as `normal`']);
  printShare('The person wins', ({ won }) => won);
  printShare('Someone has built by round 8', ({ isBuiltEarly }) => isBuiltEarly);
  printShare('Someone builds at all', ({ isBuilt }) => isBuilt);
  printShare('The person has had a set or a swap by round 8', ({ hasSetOrSwapEarly }) => hasSetOrSwapEarly);
  printShare('A bot is dealt a whole set', ({ startsBehind }) => startsBehind);
  for (const seconds of [DECISION_SECONDS, 2 * DECISION_SECONDS])
    printRow([
      `Median minutes, at ${seconds} s a decision`,
      ...columns.map((results) => median(results.map((result) => minutesOf(result, seconds))).toFixed(1)),
    ]);
}
