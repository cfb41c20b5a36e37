// Ratings by openskill's Weng-Lin model, on the scale of Elo's: a lead of 400 points means odds of ten to one.
//
// A game counts as a win of each winner over each loser, since the order among the losers is not played for. That
// gives the same rating at a table of any size, and a rating never falls after a win or rises after a loss.

import type { Rating } from 'openskill';
import { plackettLuce } from 'openskill/models';
import type { BotId } from '../core/game/rivals.ts';
import { at } from '../core/lists.ts';
import type { GameId } from '../games/catalog.ts';
import BOT_RATINGS from './bot-ratings.json' with { type: 'json' };

/** The rating of the plain `normal` bot, at which a person starts too. */
export const BASE_RATING = 1000;

/** The difference in rating that makes one player ten times as likely to win as another. */
export const TENFOLD = 400;

/** A person's rating before their first game. Its uncertainty lets one result move it by about 25 points. */
export const FIRST_RATING: Rating = { mu: BASE_RATING, sigma: 100 };

/** Gives a lead of `TENFOLD` points odds of ten to one, since the model's odds are exp(lead / (beta × √2)). */
const MODEL = { beta: TENFOLD / Math.LN10 / Math.SQRT2 };

/** The uncertainty that each game adds, so that a rating never settles for good and a result moves it by about 8 points. */
const DRIFT = 4;

const MEASURED: Readonly<Partial<Record<GameId, Readonly<Record<BotId, number>>>>> = BOT_RATINGS;

/** Returns a bot's rating in a rule set, as `npm run fit:ratings` has measured it. No game changes it. */
export function ratingOfBot(gameId: GameId, bot: BotId): Rating {
  return { mu: MEASURED[gameId]?.[bot] ?? BASE_RATING, sigma: 0 };
}

/** Returns the ratings of a side, which is a player or a team, after it has beaten or lost to each of some others. */
export function rateSide(side: Rating[], others: readonly Rating[][], hasWon: boolean): Rating[] {
  // The model takes the winner first. It is called directly, because openskill's `rate` is slow over many games.
  return others.reduce(
    (own, other) => at(plackettLuce(hasWon ? [own, other] : [other, own], MODEL), Number(!hasWon)),
    side.map(({ mu, sigma }) => ({ mu, sigma: Math.hypot(sigma, DRIFT) })),
  );
}
