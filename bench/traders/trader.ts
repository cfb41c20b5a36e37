// A scripted Monopoly player that tries to fleece the bots with a person's moves. It trades before and after each roll,
// and while a deed that it has landed on is still unsold. It haggles over each deal, and sends a deed to auction when
// the bots would let it go for less. To find out how far a bot will go, it reads the bot's own code.

import type { Advice } from '../../source/bots/advisor.ts';
import { monopolyAdvisor } from '../../source/bots/monopoly/advisor.ts';
import { mortgageOutsideSets } from '../../source/bots/monopoly/classic/raising-cash.ts';
import { cashOf, fundsOf } from '../../source/bots/monopoly/shared/position.ts';
import type { BotId } from '../../source/core/game/rivals.ts';
import type { Random } from '../../source/core/random.ts';
import type { MonopolyAction } from '../../source/games/monopoly/model/actions.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { opponentsOf } from '../../source/games/monopoly/model/seats.ts';
import { type MonopolyView, phaseOf, type Table } from '../../source/games/monopoly/model/table.ts';
import { checkAction } from '../../source/games/monopoly/rules/checks.ts';
import { deedAt, deedsAmong } from '../../source/games/monopoly/squares/buyable-square.ts';
import { PATIENCE, quoteFor } from '../../source/games/monopoly/trade/haggling.ts';
import {
  answerTo,
  isSameTrade,
  offersTo,
  priceOf,
  reverseOffer,
  withPrice,
} from '../../source/games/monopoly/trade/offers.ts';
import type { Bot } from '../../source/match/bot-loop.ts';
import { bidLimitOf, lowestOffer } from './insight.ts';

/** How a scripted trader picks its deals. */
export interface Tactics {
  /** The bot level at which the trader buys, bids and builds. */
  readonly level: BotId;
  /** Returns the deal to go for next. `priced` adds the least that the bot would take, or is null if it would refuse. */
  nextDeal(table: Table, seat: number, priced: (swap: Offer, table: Table) => Offer | null): Offer | undefined;
  /** Whether the trader takes an offer that a bot has made to it. */
  takes(table: Table, offer: Offer): boolean;
}

/** The trader's successive offers fall short of the bot's own price by these shares of the sum at stake. */
const SHORTFALLS = [0.4, 0.25, 0.12, 0];
const LEAST_STAKE = 200;

/** While no deed changes hands, the trader looks for a deal only this often, because the search is slow. */
const ROUNDS_BETWEEN_SEARCHES = 3;

/** Creates a trader for one game against bots of one level. */
export function trader(tactics: Tactics, opponentLevel: BotId): Bot {
  let deal: Offer | undefined;
  let exchanges = 0;
  let tried: Offer[] = [];
  let round = 0;
  /** The outline of the last position in which there was no deal, so that the search is not repeated in it. */
  let barren = '';

  const haggle = (table: Table, wanted: Offer): MonopolyAction | null => {
    const shortfall = SHORTFALLS[exchanges++];
    if (shortfall === undefined) return null;
    const price = priceOf(wanted) - Math.round(shortfall * Math.max(LEAST_STAKE, Math.abs(priceOf(wanted))));
    const offer: MonopolyAction = { type: 'offer', ...withPrice(wanted, Math.max(price, -cashOf(table, wanted.to))) };
    return checkAction(table, wanted.from, offer).ok ? offer : null;
  };

  const answer = (table: Table, seat: number): MonopolyAction | null => {
    const [open] = phaseOf(table).kind === 'auction' ? [] : offersTo(table, seat);
    if (open === undefined) return null;
    const terms = reverseOffer(open.offer);
    const wanted = deal !== undefined && isSameTrade(deal, terms) ? deal : null;
    const isHagglingOver = wanted === null || priceOf(terms) <= priceOf(wanted);
    const next = isHagglingOver ? null : haggle(table, wanted);
    const accept = answerTo(open, 'accept');
    const isGood = (wanted !== null && isHagglingOver) || tactics.takes(table, open.offer);
    return next ?? (isGood && checkAction(table, seat, accept).ok ? accept : answerTo(open, 'reject'));
  };

  const pursue = (table: Table, seat: number): MonopolyAction | null => {
    if (round !== table.round) [round, tried] = [table.round, []];
    // A bot whose price is beyond the trader's cash makes no counter-offer, but can still be haggled with.
    const next =
      deal !== undefined && exchanges > 0 && quoteFor(table, deal) !== undefined ? haggle(table, deal) : null;
    if (next !== null) return next;
    if (deal === undefined || exchanges > 0) {
      exchanges = 0;
      deal = undefined;
      const position = outlineOf(table);
      if (position === barren) return null;
      deal = tactics.nextDeal(table, seat, (swap, then) =>
        tried.some((other) => isSameTrade(other, swap))
          ? null
          : lowestOffer(opponentLevel, then, swap, SHORTFALLS.length),
      );
      if (deal === undefined) {
        barren = position;
        return null;
      }
      tried.push(deal);
    }
    const mortgage = priceOf(deal) > cashOf(table, seat) ? mortgageOutsideSets(table, seat, priceOf(deal), '') : null;
    return mortgage?.action ?? haggle(table, deal);
  };

  return {
    react: ({ table, seat }: MonopolyView) => (seat === null ? null : answer(table, seat)),
    *choose(view: MonopolyView, random) {
      const { table, seat } = view;
      if (seat === null) throw new RangeError('A spectator has no move to choose');
      const { kind } = phaseOf(table);
      if (kind === 'trade') return unexplained(answer(table, seat));
      const move = kind === 'roll' || kind === 'end' || kind === 'purchase' ? pursue(table, seat) : null;
      if (move !== null) return unexplained(move);
      const { action } = yield* monopolyAdvisor.choose(tactics.level, withoutOwnOffers(view), random);
      return unexplained(bargainHunting(table, seat, action, opponentLevel, random));
    },
  };
}

function outlineOf(table: Table): string {
  const phase = phaseOf(table);
  const owners = deedsAmong(table.squares).map(({ index, owner }) =>
    phase.kind === 'purchase' && phase.square === index ? phase.seat : owner,
  );
  return [...owners, Math.floor(table.round / ROUNDS_BETWEEN_SEARCHES)].join();
}

/**
 * Returns a view in which every opponent has just been made many offers, so that a borrowed bot makes none of its own.
 */
function withoutOwnOffers({ table, seat }: MonopolyView): MonopolyView {
  const haggling = table.players.map((_player, to) => ({ from: seat ?? 0, to, count: PATIENCE, round: table.round }));
  return { seat, table: { ...table, haggling } };
}

/** Changes a purchase into an auction if no bot would bid the list price, and a jump bid into the least raise. */
function bargainHunting(
  table: Table,
  seat: number,
  action: MonopolyAction,
  opponentLevel: BotId,
  random: Random,
): MonopolyAction {
  const phase = phaseOf(table);
  if (phase.kind !== 'purchase' && phase.kind !== 'auction') return action;
  const deed = deedAt(table.squares, phase.square);
  const toBeat = Math.max(
    ...opponentsOf(table, seat).map((opponent) => bidLimitOf(opponentLevel, table, opponent, deed, random)),
  );
  if (phase.kind === 'purchase')
    return toBeat + 5 < Math.min(deed.price, fundsOf(table, seat)) ? { type: 'pass' } : action;
  const raise = phase.bid + 1;
  if (action.type === 'bid')
    return { type: 'bid', amount: Math.max(raise, Math.min(action.amount, Math.floor(toBeat))) };
  if (action.type !== 'pass' || raise > Math.min(0.8 * deed.price, fundsOf(table, seat))) return action;
  return raise <= cashOf(table, seat)
    ? { type: 'bid', amount: raise }
    : (mortgageOutsideSets(table, seat, raise, '')?.action ?? action);
}

function unexplained(action: MonopolyAction | null): Advice<unknown> {
  return { action, explain: () => '' };
}
