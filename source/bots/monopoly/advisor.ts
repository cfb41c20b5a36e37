import type { Level } from '../../core/game/config.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../games/monopoly/model/events.ts';
import { deedsOf, maxPayment } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { type MonopolyView, phaseOf, type Table } from '../../games/monopoly/model/table.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { checkTerms, offerOf, offersTo, reverseOffer } from '../../games/monopoly/trade/offers.ts';
import type { Advisor } from '../advisor.ts';
import { bidUpTo } from './classic/bidding.ts';
import { decideInJail } from './classic/jail.ts';
import { answerOpenOffer, invalidatesOwnOffer, judgeTrade } from './classic/negotiation.ts';
import { bestOffer, swapsToOffer } from './classic/offers.ts';
import { adviseRaisingCash, firstStepToRaiseCash } from './classic/raising-cash.ts';
import { easy } from './easy.ts';
import { chancesOf } from './evaluator/evaluator.ts';
import { hard } from './hard.ts';
import { normal } from './normal.ts';
import { MonopolyReviewer } from './review/reviewer.ts';
import { advise, describeNextRent } from './shared/hints.ts';
import { cashOf } from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';

const STRATEGIES: Readonly<Record<Level, Strategy>> = { easy, normal, hard };

/** The Monopoly bots of every level, for any board and rule set. */
export const monopolyAdvisor: Advisor<unknown, MonopolyView, MonopolyAction, MonopolyEvent> = {
  *choose(level, { table, seat }, random) {
    if (seat === null) throw new RangeError('A spectator has no move to choose');
    const strategy = STRATEGIES[level];
    if (phaseOf(table).kind !== 'end') return answer(strategy, table, seat, random);
    const swaps = swapsToOffer(strategy, table, seat);
    const offer = swaps.length === 0 ? null : yield* bestOffer(table, swaps);
    const next = offer ?? strategy.improve(table, seat, random);
    return next === null || invalidatesOwnOffer(table, seat, next.action) ? endTurn(table, seat) : next;
  },
  react(level, { table, seat }) {
    // Trades cannot be accepted during an auction, so a bot answers offers only after the auction ends.
    const [open] = seat === null || phaseOf(table).kind === 'auction' ? [] : offersTo(table, seat);
    return open === undefined ? null : answerOpenOffer(STRATEGIES[level].demands, table, open).action;
  },
  judge({ table, seat }, action) {
    if (seat === null || !('to' in action)) return null;
    const offer = offerOf(seat, action);
    return checkTerms(table, offer).ok ? judgeTrade(table, reverseOffer(offer)) : null;
  },
};

/** The bots, hints, win probabilities and post-game review of classic Monopoly. */
export const classicMonopolyAdvisor: Advisor<unknown, MonopolyView, MonopolyAction, MonopolyEvent> = {
  ...monopolyAdvisor,
  chances: ({ table }) => chancesOf(table),
  reviewer: (opening) => new MonopolyReviewer(opening),
};

function answer(strategy: Strategy, table: Table, seat: number, random: Random): MonopolyAdvice {
  const phase = phaseOf(table);
  switch (phase.kind) {
    case 'destination':
      return strategy.destination(table, phase, random);
    case 'purchase':
      return strategy.purchase(table, seat, deedAt(table.squares, phase.square), random);
    case 'auction':
      return bidUpTo(table, seat, phase, strategy.bidLimit(table, seat, deedAt(table.squares, phase.square), random));
    case 'pay':
      return settleDebt(table, seat, phase.amount);
    case 'trade':
      return answerOpenOffer(strategy.demands, table, at(offersTo(table, seat), 0));
    default:
      if (at(table.players, seat).jailed) return decideInJail(strategy, table, seat);
      // Houses earn no rent during their owner's turn, so a bot builds after its roll if the rules allow that.
      return (table.rules.dealing ? null : strategy.improve(table, seat, random)) ?? roll(table, seat);
  }
}

function settleDebt(table: Table, seat: number, debt: number): MonopolyAdvice {
  const cash = cashOf(table, seat);
  const most = maxPayment(table, seat);
  if (most >= debt) return adviseRaisingCash(table, firstStepToRaiseCash(table, seat, debt), debt - cash, 'to pay');
  return advise({ type: 'bankrupt' }, () => [
    deedsOf(table, seat).length > 0
      ? `You would still be ${money(table, debt - most)} short: trade for that much, or go bankrupt.`
      : `Go bankrupt: you are ${money(table, debt - most)} short, and have no deed to trade.`,
  ]);
}

function roll(table: Table, seat: number): MonopolyAdvice {
  return advise({ type: 'roll' }, () => [
    table.rules.dealing
      ? `Roll: you risk ${describeNextRent(table, seat)}, and can build or trade afterwards.`
      : `Roll: you risk ${describeNextRent(table, seat)}, and there is nothing worth building now.`,
    `Roll: you risk ${describeNextRent(table, seat)}.`,
  ]);
}

function endTurn(table: Table, seat: number): MonopolyAdvice {
  return advise({ type: 'end' }, () => [
    `End your turn: keep ${money(table, cashOf(table, seat))}, as your next roll risks ${describeNextRent(table, seat)}.`,
    `End your turn: your next roll risks ${describeNextRent(table, seat)}.`,
  ]);
}
