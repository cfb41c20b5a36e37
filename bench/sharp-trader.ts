// A Monopoly player that tries to exploit the bots in trades. Before and after each roll it considers every exchange of
// bundles of deeds, and offers the best one at the lowest price that the bot accepts. It computes that price with the
// bot's own code, so it never has to haggle.

import { monopolyAdvisor } from '../source/bots/monopoly/advisor.ts';
import { Appraisal, DEMANDS, type Demands } from '../source/bots/monopoly/classic/appraisal.ts';
import { lowestPrice } from '../source/bots/monopoly/classic/reservation-price.ts';
import { assetsOf } from '../source/bots/monopoly/evaluator/assets.ts';
import { boardModelOf, rentForBudget } from '../source/bots/monopoly/evaluator/board-model.ts';
import { chancesOf } from '../source/bots/monopoly/evaluator/evaluator.ts';
import { hard } from '../source/bots/monopoly/hard.ts';
import { normal } from '../source/bots/monopoly/normal.ts';
import type { Level } from '../source/core/game/config.ts';
import { at, maxBy, sum } from '../source/core/lists.ts';
import { EMPTY_SIDE, type MonopolyAction } from '../source/games/monopoly/model/actions.ts';
import type { Offer } from '../source/games/monopoly/model/effects.ts';
import { deedsOf, hasBuildingsInSet } from '../source/games/monopoly/model/holdings.ts';
import { rivalsOf } from '../source/games/monopoly/model/seats.ts';
import { type MonopolyView, phaseOf, type Table } from '../source/games/monopoly/model/table.ts';
import { checkAction } from '../source/games/monopoly/rules/checks.ts';
import { afterTrade } from '../source/games/monopoly/rules/what-if.ts';
import type { BuyableSquare } from '../source/games/monopoly/squares/buyable-square.ts';
import { answerTo, offersTo, recentOfferCount, withPrice } from '../source/games/monopoly/trade/offers.ts';
import type { Bot } from '../source/match/bot-loop.ts';

/** The ways in which the exploiting trader can value its position, each with the smallest gain that it trades for. */
const VALUATIONS = {
  /** Values a position by the bots' own win probability, to find the most that their trading conditions give away. */
  chances: { valueFor: (table: Table, seat: number) => at(chancesOf(table), seat), minGain: 0.005 },
  /** Values a position by rent and partial colour sets, without the trained network, to expose the network's errors. */
  rent: { valueFor: leadOf, minGain: 60 },
};

/** The configuration of a player that tries to exploit the Monopoly bots in trades. */
export interface TraderSettings {
  /** The level of the bots that the trader plays against. */
  readonly rivalLevel: Level;
  readonly valuation: keyof typeof VALUATIONS;
  /** The bot level at which the trader makes all its moves other than trades. */
  readonly ownLevel: 'normal' | 'hard';
}

/** Creates a player that tries to exploit the Monopoly bots in trades. */
export function sharpTrader({ rivalLevel, valuation, ownLevel }: TraderSettings): Bot {
  const { valueFor, minGain } = VALUATIONS[valuation];
  const unexplained = (action: MonopolyAction | null) => ({ action, explain: () => '' });
  const gainOf = (table: Table, offer: Offer, seat: number): number =>
    valueFor(afterTrade(table, offer), seat) - valueFor(table, seat);
  const answer = (table: Table, seat: number): MonopolyAction | null => {
    const [open] = phaseOf(table).kind === 'auction' ? [] : offersTo(table, seat);
    if (open === undefined) return null;
    const accept = answerTo(open, 'accept');
    const isGood = gainOf(table, open.offer, seat) > minGain && checkAction(table, seat, accept).ok;
    return isGood ? accept : answerTo(open, 'reject');
  };
  return {
    react: ({ table, seat }: MonopolyView) => (seat === null ? null : answer(table, seat)),
    *choose(view: MonopolyView, random) {
      const { table, seat } = view;
      if (seat === null) throw new RangeError('A spectator has no move to choose');
      const { kind } = phaseOf(table);
      if (kind === 'trade') return unexplained(answer(table, seat));
      if (kind === 'roll' || kind === 'end') {
        const best = maxBy(cheapestOffers(table, seat, DEMANDS[rivalLevel]), (offer) =>
          valueFor(afterTrade(table, offer), seat),
        );
        if (best && gainOf(table, best, seat) > minGain) return unexplained({ type: 'trade', ...best });
      }
      if (kind === 'end')
        return { normal, hard }[ownLevel].improve(table, seat, random) ?? unexplained({ type: 'end' });
      return yield* monopolyAdvisor.choose(ownLevel, view, random);
    },
  };
}

function cheapestOffers(table: Table, from: number, demands: Demands): Offer[] {
  const before = chancesOf(table);
  // A bot raises its price with each recent offer, and its count will include the offer that is being priced.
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
        const [low, high] = [-appraisal.cashLeftFor(to), appraisal.cashLeftFor(from)];
        const price = lowestPrice((cash) => appraisal.surplusOf(to, cash, demands), low, high);
        return price === null ? [] : [withPrice(swap, price)];
      }),
    ),
  );
}

/**
 * Returns the bundles of deeds that a seat might trade: none, its deeds in each colour set, its deeds in all the sets
 * where the other seat owns one, its deeds in the remaining sets, and all its deeds.
 */
function bundlesOf(table: Table, seat: number, other: number): number[][] {
  const deeds = deedsOf(table, seat).filter((deed) => !hasBuildingsInSet(table, deed));
  const isWanted = (deed: BuyableSquare) => deed.ownedInSet(table.squares, other) > 0;
  const bundles = [
    [],
    ...deeds.map(({ set }) => deeds.filter(({ index }) => set.includes(index))),
    deeds.filter(isWanted),
    deeds.filter((deed) => !isWanted(deed)),
    deeds,
  ].map((bundle) => bundle.map(({ index }) => index));
  return [...new Map(bundles.map((bundle) => [bundle.join(), bundle])).values()];
}

/** Returns a seat's estimated value in dollars minus a weighted mean of its rivals', in which the leader counts most. */
function leadOf(table: Table, seat: number): number {
  const rivals = rivalsOf(table, seat);
  const values = assetsOf(table, boardModelOf(table)).map((assets, owner) => {
    const { cash } = at(table.players, owner);
    const building = rentForBudget(assets.plan, cash + assets.creditOutsideSets + 200).rent;
    const partSets =
      0.3 * assets.oneShortFromBank +
      0.15 * (assets.oneShortFromRival + assets.blockedPotential + assets.uncontestedShare);
    return cash + 0.7 * assets.worth + 25 * rivals.length * (assets.rent + building + partSets);
  });
  const theirs = rivals.map((rival) => at(values, rival));
  return at(values, seat) - 0.5 * Math.max(...theirs) - (0.5 * sum(theirs, (value) => value)) / rivals.length;
}
