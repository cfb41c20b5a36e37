// A player who tries to fleece the bots. Before and after each of its rolls it goes through every bundle that it could
// give or get, and offers the best at the very least that the bot would take. It reads that price from the bot's own
// code, so it never has to haggle.

import { monopolyAdvisor } from '../source/bots/monopoly/advisor.ts';
import { Appraisal, DEMANDS } from '../source/bots/monopoly/classic/appraisal.ts';
import { lowestPrice } from '../source/bots/monopoly/classic/reservation-price.ts';
import { assetsOf } from '../source/bots/monopoly/evaluator/assets.ts';
import { boardModelOf, rentForBudget } from '../source/bots/monopoly/evaluator/board-model.ts';
import { chancesOf } from '../source/bots/monopoly/evaluator/evaluator.ts';
import { hard } from '../source/bots/monopoly/hard.ts';
import { normal } from '../source/bots/monopoly/normal.ts';
import { maxBy, sum } from '../source/core/lists.ts';
import { EMPTY_SIDE } from '../source/games/monopoly/model/actions.ts';
import { deedsOf, hasBuildingsInSet } from '../source/games/monopoly/model/holdings.ts';
import { rivalsOf } from '../source/games/monopoly/model/seats.ts';
import { phaseOf } from '../source/games/monopoly/model/table.ts';
import { checkAction } from '../source/games/monopoly/rules/checks.ts';
import { afterTrade } from '../source/games/monopoly/rules/what-if.ts';
import { answerTo, offersTo, recentOfferCount, withPrice } from '../source/games/monopoly/trade/offers.ts';

/** The ways in which it can value a table for itself, each with the least gain for which it trades. */
export const VALUATIONS = {
  /** The bots' own estimate, which finds the most that their demands allow. */
  chances: { valueFor: (table, seat) => chancesOf(table)[seat], minGain: 0.005 },
  /** Its lead in rent and part-sets, which owes nothing to the fitted weights, and so finds where those are wrong. */
  rent: { valueFor: leadOf, minGain: 60 },
};

/** The trader, for a table of bots of one level. It makes its other moves at `ownLevel`. */
export function sharpTrader(level, { valueFor, minGain }, ownLevel) {
  const gainOf = (table, offer, seat) => valueFor(afterTrade(table, offer), seat) - valueFor(table, seat);
  const answer = (table, seat) => {
    const [open] = phaseOf(table).kind === 'auction' ? [] : offersTo(table, seat);
    if (open === undefined) return null;
    const accept = answerTo(open, 'accept');
    const isGood = gainOf(table, open.offer, seat) > minGain && checkAction(table, seat, accept).ok;
    return isGood ? accept : answerTo(open, 'reject');
  };
  return {
    react: ({ table, seat }) => answer(table, seat),
    *choose(view, random) {
      const { table, seat } = view;
      const { kind } = phaseOf(table);
      if (kind === 'trade') return { action: answer(table, seat) };
      if (kind === 'roll' || kind === 'end') {
        const best = maxBy(cheapestOffers(table, seat, DEMANDS[level]), (offer) =>
          valueFor(afterTrade(table, offer), seat),
        );
        if (best && gainOf(table, best, seat) > minGain) return { action: { type: 'trade', ...best } };
      }
      if (kind === 'end') return { normal, hard }[ownLevel].improve(table, seat, random) ?? { action: { type: 'end' } };
      return yield* monopolyAdvisor.choose(ownLevel, view, random);
    },
  };
}

function cheapestOffers(table, from: number, demands) {
  const before = chancesOf(table);
  // The bot will have counted this offer too.
  const haggling = rivalsOf(table, from).map((to) => ({
    from,
    to,
    round: table.round,
    count: recentOfferCount(table, from, to) + 1,
  }));
  const asked = { ...table, haggling };
  return rivalsOf(table, from).flatMap((to) =>
    bundlesOf(table, from, to).flatMap((given) =>
      bundlesOf(table, to, from).flatMap((wanted) => {
        if (given.length + wanted.length === 0) return [];
        const swap = { from, to, give: { ...EMPTY_SIDE, deeds: given }, get: { ...EMPTY_SIDE, deeds: wanted } };
        const appraisal = new Appraisal(asked, swap, before);
        const range = [-appraisal.cashLeftFor(to), appraisal.cashLeftFor(from)];
        const price = lowestPrice((cash) => appraisal.surplusOf(to, cash, demands), ...range);
        return price === null ? [] : [withPrice(swap, price)];
      }),
    ),
  );
}

/** Nothing, a seat's part of each set, its parts of all the sets that the other has begun, those of the rest, and everything. */
function bundlesOf(table, seat: number, other: number): number[][] {
  const deeds = deedsOf(table, seat).filter((deed) => !hasBuildingsInSet(table, deed));
  const isWanted = (deed) => deed.ownedInSet(table.squares, other) > 0;
  const bundles = [
    [],
    ...deeds.map(({ set }) => deeds.filter(({ index }) => set.includes(index))),
    deeds.filter(isWanted),
    deeds.filter((deed) => !isWanted(deed)),
    deeds,
  ].map((bundle) => bundle.map(({ index }) => index));
  return [...new Map(bundles.map((bundle) => [bundle.join(), bundle])).values()];
}

/** A seat's value in dollars, less that of its rivals, of whom the strongest counts most. */
function leadOf(table, seat: number): number {
  const rivals = rivalsOf(table, seat);
  const values = assetsOf(table, boardModelOf(table)).map((assets, owner) => {
    const { cash } = table.players[owner];
    const building = rentForBudget(assets.plan, cash + assets.creditOutsideSets + 200).rent;
    const partSets =
      0.3 * assets.oneShortFromBank +
      0.15 * (assets.oneShortFromRival + assets.blockedPotential + assets.uncontestedShare);
    return cash + 0.7 * assets.worth + 25 * rivals.length * (assets.rent + building + partSets);
  });
  const theirs = rivals.map((rival) => values[rival]);
  return values[seat] - 0.5 * Math.max(...theirs) - (0.5 * sum(theirs, (value) => value)) / rivals.length;
}
