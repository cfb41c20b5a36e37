// Measures each bot's rating in each rule set with `simulate`, and writes the ratings: npm run fit:ratings

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { isSolitaire } from '../../source/bots/catalog.ts';
import { BOT_IDS, type BotId } from '../../source/core/game/rivals.ts';
import { at } from '../../source/core/lists.ts';
import { type AnyGame, CATALOG } from '../../source/games/catalog.ts';
import { BASE_RATING, TENFOLD } from '../../source/records/ratings.ts';

const FILE = 'source/records/bot-ratings.json';

/** The games for each bot. Uno's are far quicker, and its bots lie closer together. */
const GAMES = { monopoly: 3000, uno: 15_000 };

const Report = v.object({ bots: v.array(v.object({ wins: v.number() })) });

const ratings = CATALOG.filter((game) => !isSolitaire(game)).map((game) => {
  const own = Object.fromEntries(BOT_IDS.map((bot) => [bot, bot === 'normal' ? BASE_RATING : measure(game, bot)]));
  console.log(game.title, own);
  return [game.id, own];
});
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(ratings), null, 2)}\n`);
console.log(`Wrote ${FILE}.`);

/** Returns the rating that gives a bot its measured odds against each of two `normal` bots. */
function measure({ subcommand, variant }: AnyGame, bot: BotId): number {
  const games = String(subcommand === 'uno' ? GAMES.uno : GAMES.monopoly);
  const flags = ['--rules', variant, '--bots', `${bot},normal,normal`, '--games', games, '--seed', 'ratings', '--json'];
  const printed = execFileSync(process.execPath, ['dist/cli.js', 'simulate', subcommand, ...flags], {
    encoding: 'utf8',
  });
  const wins = v.parse(Report, JSON.parse(printed)).bots.map((one) => one.wins);
  return Math.round(BASE_RATING + TENFOLD * Math.log10((2 * at(wins, 0)) / (at(wins, 1) + at(wins, 2))));
}
