// Finds positions in games between bots, each with a question that might make a puzzle.

import { chancesOf } from '../../source/bots/monopoly/evaluator/evaluator.ts';
import { chanceOfOwingOver } from '../../source/bots/monopoly/shared/forecast.ts';
import { buildingSites, cashOf, completesAnySet, fundsOf } from '../../source/bots/monopoly/shared/position.ts';
import { broadTradeIdeas } from '../../source/bots/monopoly/trade/trade-ideas.ts';
import { BOT_IDS } from '../../source/core/game/rivals.ts';
import { at, maxBy, range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { deedsOf } from '../../source/games/monopoly/model/holdings.ts';
import type { PreparedPosition } from '../../source/games/monopoly/model/prepared-position.ts';
import { opponentsOf } from '../../source/games/monopoly/model/seats.ts';
import { phaseOf, seatToAct, type Table } from '../../source/games/monopoly/model/table.ts';
import { checkAction } from '../../source/games/monopoly/rules/checks.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { isLastJailRoll } from '../../source/games/monopoly/rules/rule-sets.ts';
import { afterDeedAction, afterPurchase, afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt, deedsAmong } from '../../source/games/monopoly/squares/buyable-square.ts';
import { checkTerms, withPrice } from '../../source/games/monopoly/trade/offers.ts';
import { faceValueOf, isSetCompleted, setChangesOf } from '../../source/games/monopoly/trade/trade-effects.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { chanceOfVisit } from '../../source/puzzles/monopoly/build.ts';
import { afterBuilding } from '../../source/puzzles/monopoly/choices.ts';
import { incomeFrom } from '../../source/puzzles/monopoly/prospects.ts';
import { incomesOf } from '../../source/puzzles/monopoly/trade.ts';
import { playOut, starterFor, stateAs } from '../../test/support/games.ts';

/** A position with its choices, before they have been played out. */
export interface Candidate {
  readonly position: PreparedPosition;
  readonly choices: readonly string[];
  /** The choice that a casual player would make. */
  readonly obvious: string;
  /** The choices for which the verdict's figures would speak. Playouts sometimes favour another, for no plain reason. */
  readonly explicable: readonly string[];
}

/** A question about a table, which the question may change by opening an offer or an auction. */
type Question = Omit<Candidate, 'position'> & { readonly table: Table };

const PLAYERS = [2, 2, 2, 3, 3, 3, 4];
const ROUNDS = { min: 7, max: 45 };

/** A position is worth asking about only while the player's chance to win is in this range. */
const OPEN_GAME = { min: 0.2, max: 0.75 };

/** A trade is worth playing out if the evaluator finds a difference in this range. A larger one is no puzzle. */
const TRADE_GAP = { min: 0.14, max: 0.34 };

/** A trade can be taken in and explained if it has at most so many deeds, and moves the lead in rent for a roll so far. */
const PLAIN_TRADE = { deeds: 6, gain: 3 };

/** An auction is worth playing out if the evaluator finds winning it better than losing it by this much. */
const AUCTION_GAP = 0.14;

/** The least distance from a bid that nobody can top to a lower choice, and to a higher one. */
const BID_SPACING = { low: 60, high: 450 };

/** A choice of sets is worth playing out if the evaluator finds one better by this much. */
const BUILDING_GAP = 0.05;

/** What a casual player is taken to pay for completing a set, beyond the deeds' face value. */
const SET_PREMIUM = 250;

/** The ways to make a question of a table, by the kind of puzzle. Each returns null if the table has none. */
export const QUESTIONS = { trade: askTrade, bid: askBid, build: askBuild, jail: askJail };

/** A kind of puzzle. */
export type Kind = keyof typeof QUESTIONS;

/** Plays a game between random bots, and returns one of its positions with a question of the given kind, if any. */
export function candidateFrom(kind: Kind, seed: string): Candidate | null {
  const random = new Random(seedState(`puzzle ${seed}`));
  const players = range(random.pick(PLAYERS)).map(() => random.pick(BOT_IDS));
  const bots = players.map((bot) => botOf(monopolyClassic, bot));
  const tables: Table[] = [];
  for (const { state } of playOut(monopolyClassic, starterFor(monopolyClassic, { players })(seed).state, seed, bots)) {
    const { table } = stateAs(Monopoly, state);
    if (table.round > ROUNDS.max || table.eliminations.length > 0) break;
    // A prepared position has no place for jail cards or for a further roll after a double.
    const isPlain = table.doubles === 0 && table.players.every(({ jailCards }) => jailCards.length === 0);
    if (table.round >= ROUNDS.min && isPlain) tables.push(table);
  }
  for (const table of random.shuffle(tables)) {
    const question = QUESTIONS[kind](table, random);
    if (question === null || !isOpen(question.table)) continue;
    const { table: asked, ...rest } = question;
    return { position: positionOf(asked), ...rest };
  }
  return null;
}

function isOpen(table: Table): boolean {
  const chance = at(chancesOf(table), seatToAct(table) ?? 0);
  return chance >= OPEN_GAME.min && chance <= OPEN_GAME.max;
}

/** Has the player whose turn is ending offer a trade that completes a set, at a price for which it looks otherwise. */
function askTrade(table: Table, random: Random): Question | null {
  const ideas = phaseOf(table).kind === 'end' ? broadTradeIdeas(table, table.turn, opponentsOf(table, table.turn)) : [];
  if (ideas.length === 0 || random.below(4) > 0) return null;
  const idea = random.pick(ideas);
  const { from, to } = idea;
  const offer = withPrice(
    idea,
    10 * Math.round(balanceOf(table, withPrice(idea, 0)) / -10) + 50 * (random.below(21) - 10),
  );
  if (!checkTerms(table, offer).ok || !(completes(table, offer, to) || completes(table, offer, from))) return null;
  const after = afterTrade(table, offer);
  const gap = at(chancesOf(after), to) - at(chancesOf(table), to);
  const looks =
    balanceOf(table, offer) +
    SET_PREMIUM * (Number(completes(table, offer, to)) - Number(completes(table, offer, from)));
  const isSurprise = looks >= 0 !== gap > 0;
  const isClear = Math.abs(gap) >= TRADE_GAP.min && Math.abs(gap) <= TRADE_GAP.max;
  // One trade in several is as good or as bad as it looks, or the contrary of the obvious would always be right.
  if (!isClear || after.players.some(({ cash }) => cash < 0) || (!isSurprise && random.below(100) > 0)) return null;
  const leadOf = ([own = 0, theirs = 0]: number[]): number => own - theirs;
  const gain = leadOf(incomesOf(after, offer)) - leadOf(incomesOf(table, offer));
  const isPlain =
    Math.abs(gain) >= PLAIN_TRADE.gain && offer.give.deeds.length + offer.get.deeds.length <= PLAIN_TRADE.deeds;
  return {
    table: { ...table, agenda: [{ kind: 'trade', offer }] },
    explicable: isPlain ? [gain > 0 ? 'accept' : 'reject'] : [],
    choices: ['accept', 'reject'],
    obvious: looks >= 0 ? 'accept' : 'reject',
  };
}

/** Returns what an offer's recipient gains at face value. */
function balanceOf(table: Table, { give, get }: Offer): number {
  return faceValueOf(table, give) - faceValueOf(table, get);
}

function completes(table: Table, offer: Offer, seat: number): boolean {
  return setChangesOf(table, offer, seat).some(isSetCompleted);
}

/** Auctions the street that another player has landed on, if it completes somebody's set. */
function askBid(table: Table, random: Random): Question | null {
  const phase = phaseOf(table);
  if (phase.kind !== 'purchase' || table.mayRoll) return null;
  const deed = deedAt(table.squares, phase.square);
  const seat = random.pick(opponentsOf(table, phase.seat));
  const cash = cashOf(table, seat);
  // A player who could pay for such a street would not let it go to auction.
  if (!completesAnySet(table, deed) || cashOf(table, phase.seat) >= deed.price || cash < 1.5 * deed.price) return null;
  const richest = maxBy(opponentsOf(table, seat), (rival) => fundsOf(table, rival)) ?? phase.seat;
  const winning = Math.max(deed.price, 10 * Math.floor(fundsOf(table, richest) / 10) + 10);
  const chanceIf = (buyer: number, price: number): number =>
    at(chancesOf(afterPurchase({ ...table, agenda: [] }, buyer, deed.index, price)), seat);
  if (winning > cash || chanceIf(seat, winning) - chanceIf(richest, deed.price) < AUCTION_GAP) return null;
  // Bids that lie close together would be about as good as each other.
  const bids = [
    ...(winning >= deed.price + BID_SPACING.low ? [deed.price] : []),
    winning,
    ...(cash >= winning + BID_SPACING.high ? [10 * Math.floor(cash / 10)] : []),
  ];
  if (bids.length < 2) return null;
  const bidders = [seat, ...opponentsOf(table, seat)];
  const choices = ['pass', ...bids.map((bid) => `bid ${bid}`)];
  return {
    table: { ...table, agenda: [{ kind: 'auction', square: deed.index, bid: 0, leader: null, bidders }] },
    choices,
    explicable: choices,
    obvious: `bid ${deed.price}`,
  };
}

/** Offers to spend the cash on any one set. The cheapest set of the board is left out, as it is hardly ever the answer. */
function askBuild(table: Table): Question | null {
  const sites = phaseOf(table).kind === 'end' ? buildingSites(table, table.turn) : [];
  const cheapest = at(deedsAmong(table.squares), 0);
  const sets = [...new Map(sites.map(({ set }) => [at(set, 0), set])).values()].filter(
    (set) => !set.includes(cheapest.index),
  );
  const plans = sets.map((set) => planFor(table, set)).filter(({ length }) => length >= 2);
  const results = plans.map((plan) => at(chancesOf(afterBuilding(table, plan)), table.turn)).sort((a, b) => b - a);
  if (plans.length < 2 || plans.length > 3 || at(results, 0) - at(results, 1) < BUILDING_GAP) return null;
  const choiceOf = (plan: readonly number[]): string => `build ${plan.join(' ')}`;
  const streetOf = (plan: readonly number[]): BuyableSquare => deedAt(table.squares, at(plan, 0));
  const choices = plans.toSorted((a, b) => at(a, 0) - at(b, 0)).map(choiceOf);
  const leaders = [
    maxBy(plans, (plan) => incomeFrom(afterBuilding(table, plan), streetOf(plan)) - incomeFrom(table, streetOf(plan))),
    maxBy(plans, (plan) => chanceOfVisit(table, streetOf(plan))),
  ];
  return {
    table,
    choices,
    obvious: at(choices, choices.length - 1),
    explicable: leaders.flatMap((plan) => (plan ? choiceOf(plan) : [])),
  };
}

/** Returns the squares of as many houses as the player can pay for on a set, the dearest street first. */
function planFor(table: Table, set: readonly number[]): number[] {
  const square = set.findLast((one) => checkAction(table, table.turn, { type: 'build', square: one }).ok);
  if (square === undefined) return [];
  return [square, ...planFor(afterDeedAction(table, table.turn, { type: 'build', square }), set)];
}

/** Asks whether to leave jail, if the first roll outside could cost more than the player can raise with ease. */
function askJail(table: Table): Question | null {
  const player = at(table.players, table.turn);
  const hasChoice = player.jailed && !isLastJailRoll(table.rules, player) && player.canPay(table.rules.jailFine);
  if (phaseOf(table).kind !== 'roll' || !hasChoice) return null;
  const isRisky = chanceOfOwingOver(table, table.turn, fundsOf(table, table.turn) + 150) >= 0.25;
  return isRisky ? { table, choices: ['pay', 'roll'], obvious: 'pay', explicable: ['roll'] } : null;
}

function positionOf(table: Table): PreparedPosition {
  const { round, turn, mayRoll, agenda } = table;
  const deeds = deedsAmong(table.squares);
  return {
    round,
    turn,
    mayRoll,
    players: table.players.map(({ cash, position, jailed, jailRolls }, seat) => ({
      cash,
      square: position,
      ...(jailed && { jailRolls }),
      deeds: deedsOf(table, seat).map(({ index }) => index),
    })),
    houses: Object.fromEntries(deeds.flatMap(({ index, houses }) => (houses > 0 ? [[index, houses]] : []))),
    mortgaged: deeds.flatMap(({ index, mortgaged }) => (mortgaged ? index : [])),
    agenda: [...agenda],
  };
}
