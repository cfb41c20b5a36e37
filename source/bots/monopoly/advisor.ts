import { type BotId, type Level, perBot } from '../../core/game/rivals.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../games/monopoly/model/events.ts';
import { deedsOf, maxPayment } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { type MonopolyView, phaseOf, type Table } from '../../games/monopoly/model/table.ts';
import { checkAction } from '../../games/monopoly/rules/checks.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import {
  answerTo,
  checkTerms,
  isCounterOffer,
  offerOf,
  offersTo,
  reverseOffer,
} from '../../games/monopoly/trade/offers.ts';
import type { Advisor } from '../advisor.ts';
import type { Task } from '../task.ts';
import { decideBid } from './classic/bidding.ts';
import { explainNotBuilding } from './classic/building.ts';
import { decideInJail } from './classic/jail.ts';
import { adviseRaisingCash, firstStepToRaiseCash } from './classic/raising-cash.ts';
import { easy } from './easy.ts';
import { chancesOf } from './evaluator/evaluator.ts';
import { coach, hard } from './hard.ts';
import { normal } from './normal.ts';
import { MonopolyReviewer } from './review/reviewer.ts';
import { advise, describeNextRent, fitHint } from './shared/hints.ts';
import { buildingSites, cashOf } from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';
import { PLAIN, STYLES, type Style } from './styles.ts';
import { Appraisal } from './trade/appraisal.ts';
import { answerOpenOffer, withdrawBefore, withdrawStaleOffer } from './trade/negotiation.ts';
import { bestOffer, swapsToOffer } from './trade/offers.ts';
import { describeVerdict, isGoodDeal } from './trade/verdict.ts';

const STRATEGIES: Readonly<Record<Level, (style: Style) => Strategy>> = { easy, normal, hard };

/** Returns the Monopoly strategy of a kind of bot. */
export const strategyOf: (bot: BotId) => Strategy = perBot((level, rival) =>
  STRATEGIES[level](rival === null ? PLAIN : STYLES[rival]),
);

/** The Monopoly bots, for any board and rule set. */
export const monopolyAdvisor: Advisor<unknown, MonopolyView, MonopolyAction, MonopolyEvent> = {
  choose: (bot, view, random) => decide(strategyOf(bot), view, random),
  react(bot, { table, seat }, random) {
    // Trades cannot be accepted during an auction, so a bot attends to offers only after the auction ends.
    if (seat === null || phaseOf(table).kind === 'auction') return null;
    const [open] = offersTo(table, seat);
    const strategy = strategyOf(bot);
    return (
      withdrawStaleOffer(strategy, table, seat) ??
      (open === undefined ? null : answerOpenOffer(strategy, table, open, random).action)
    );
  },
  *suggest(view, random) {
    return adviseOnOpenOffers(view) ?? (yield* decide(coach, view, random));
  },
  judge({ table, seat }, action) {
    if (seat === null || !('to' in action)) return null;
    const offer = reverseOffer(offerOf(seat, action));
    if (!checkTerms(table, offer).ok) return null;
    const appraisal = new Appraisal(table, offer);
    return fitHint(describeVerdict(appraisal, offer, isGoodDeal(appraisal, offer) ? 'A good deal' : 'A poor deal'));
  },
};

/** The bots, hints, win probabilities and post-game review of classic Monopoly. */
export const classicMonopolyAdvisor: Advisor<unknown, MonopolyView, MonopolyAction, MonopolyEvent> = {
  ...monopolyAdvisor,
  habitOf: (rival) => STYLES[rival].habit,
  chances: ({ table }) => chancesOf(table),
  reviewer: (opening) => new MonopolyReviewer(opening),
};

function* decide(strategy: Strategy, { table, seat }: MonopolyView, random: Random): Task<MonopolyAdvice> {
  if (seat === null) throw new RangeError('A spectator has no move to choose');
  if (phaseOf(table).kind !== 'end') return answer(strategy, table, seat, random);
  // Offers are thought of only once the building is done, so that they are not judged again after each house.
  const improvement = strategy.improve(table, seat, random);
  if (improvement !== null) return withdrawBefore(table, seat, improvement.action) ?? improvement;
  const swaps = swapsToOffer(strategy, table, seat);
  return (swaps.length === 0 ? null : yield* bestOffer(strategy, table, swaps, random)) ?? endTurn(table, seat);
}

/** Returns the hint to accept a good offer that is open, or to reject a poor one that calls for an answer, or null. */
function adviseOnOpenOffers({ table, seat }: MonopolyView): MonopolyAdvice | null {
  for (const open of seat === null ? [] : offersTo(table, seat)) {
    const { offer } = open;
    const appraisal = new Appraisal(table, offer);
    const isGood = isGoodDeal(appraisal, offer) && checkAction(table, offer.to, answerTo(open, 'accept')).ok;
    const isWaitedOn = open.isAwaited || (isCounterOffer(open) && phaseOf(table).kind !== 'auction');
    if (!isGood && !isWaitedOn) continue;
    const verdict = `${isGood ? 'Accept' : 'Reject'} ${partyName(table, offer.from)}'s offer`;
    return advise(answerTo(open, isGood ? 'accept' : 'reject'), () => describeVerdict(appraisal, offer, verdict));
  }
  return null;
}

function answer(strategy: Strategy, table: Table, seat: number, random: Random): MonopolyAdvice {
  const phase = phaseOf(table);
  switch (phase.kind) {
    case 'destination':
      return strategy.destination(table, phase, random);
    case 'purchase':
      return strategy.purchase(table, seat, deedAt(table.squares, phase.square), random);
    case 'auction':
      return decideBid(table, seat, phase, strategy.bidLimit(table, seat, deedAt(table.squares, phase.square), random));
    case 'pay':
      return settleDebt(table, seat, phase.amount);
    case 'trade':
      return answerOpenOffer(strategy, table, at(offersTo(table, seat), 0), random);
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
  return advise({ type: 'roll' }, () => {
    const canBuild = buildingSites(table, seat).length > 0;
    if (!canBuild) return [`Roll. You risk ${describeNextRent(table, seat)}.`];
    return [
      table.rules.dealing
        ? 'Roll first: a house earns nothing during your own turn.'
        : 'Roll: no house is worth building now.',
    ];
  });
}

function endTurn(table: Table, seat: number): MonopolyAdvice {
  return advise({ type: 'end' }, () => [
    `End your turn: ${explainNotBuilding(table, seat) ?? 'there is nothing else worth doing'}.`,
  ]);
}
