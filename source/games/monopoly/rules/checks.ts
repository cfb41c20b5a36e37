import { at } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import { formatList } from '../../../core/text.ts';
import {
  type AnswerAction,
  DEED_VERBS,
  type DeedAction,
  isEmptyOffer,
  type MonopolyAction,
  type TradeAction,
} from '../model/actions.ts';
import type { EffectOf } from '../model/effects.ts';
import { bankSupply, hasBuildingsInSet, maxPayment, nextBuildingOf, setOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import type { Player } from '../model/player.ts';
import { type Phase, phaseOf, seatToAct, type Table } from '../model/table.ts';
import { BuyableSquare, deedAt } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { checkCreditors } from '../trade/creditors.ts';
import { answeredOffer, checkTerms, offerOf, offersTo } from '../trade/offers.ts';

/** The types of action, such as rolling, that are legal only in certain phases of a turn. Others suit any phase. */
type PhaseActionType = Exclude<MonopolyAction['type'], 'offer' | 'ask' | 'withdraw' | 'resign'>;

const PHASES_OF: Readonly<Record<PhaseActionType, readonly Phase['kind'][]>> = {
  roll: ['roll'],
  pay: ['roll'],
  card: ['roll'],
  go: ['destination'],
  end: ['end'],
  buy: ['purchase'],
  pass: ['purchase', 'auction'],
  bid: ['auction'],
  build: ['roll', 'end'],
  unmortgage: ['roll', 'end'],
  sell: ['roll', 'end', 'purchase', 'auction', 'pay'],
  mortgage: ['roll', 'end', 'purchase', 'auction', 'pay'],
  trade: ['roll', 'end', 'pay', 'trade'],
  accept: ['trade'],
  reject: ['trade'],
  bankrupt: ['pay'],
};

const NO_DEALING = 'these rules have no sales, mortgages or trades';

const WRONG_PHASE_MESSAGES: Readonly<Record<Phase['kind'], string>> = {
  roll: 'it is time to roll',
  end: 'the move is made, and the turn can be ended',
  destination: 'choose a square to go to first',
  purchase: 'buy the deed or pass first',
  auction: 'bid or pass first',
  pay: 'the debt must be settled first',
  trade: 'accept, reject or counter the offer first',
  over: 'the game is over',
};

/** Checks whether a seat may take an action in Monopoly, and returns the reason if not. */
export function checkAction(table: Table, seat: number, action: MonopolyAction): Result {
  const allowed = checkBasicRules(table, seat, action);
  if (!allowed.ok) return allowed;
  const { type } = action;
  if (type === 'trade' || type === 'offer') return checkCreditors(table, offerOf(seat, action));
  const accepted = type === 'accept' ? answeredOffer(table, seat, action) : undefined;
  return accepted === undefined ? OK : checkCreditors(table, accepted.offer);
}

/**
 * Checks whether a seat's action is legal, but skips one rule: that a player in debt may not trade away assets at their
 * creditor's expense. `checkCreditors` checks that rule.
 */
export function checkBasicRules(table: Table, seat: number, action: MonopolyAction): Result {
  const phase = phaseOf(table);
  // Actions have many shapes, which makes reading a field slow in V8, so the type is read once.
  const { type } = action;
  const player = table.players[seat];
  if (phase.kind === 'over') return refuse(WRONG_PHASE_MESSAGES.over);
  if (player?.bankrupt !== false) return refuse('you are out of the game');
  if (type === 'resign') return OK;
  if (type === 'offer' || type === 'ask') return checkOffer(table, seat, action);
  if (type === 'withdraw' || ((type === 'accept' || type === 'reject') && action.other !== undefined))
    return checkAnswer(table, seat, action);
  const timely = checkTiming(table, seat, type);
  if (!timely.ok) return timely;

  if (type === 'roll' || type === 'end') return OK;
  if ('square' in action) return checkDeedAction(table, seat, action);
  if (type === 'trade') {
    return phase.kind === 'trade' && action.to !== phase.offer.from
      ? refuse('a counter-offer goes to whoever made the offer')
      : checkOffer(table, seat, action);
  }
  if (type === 'pay' || type === 'card') {
    if (!player.jailed) return refuse('you are not in jail');
    if (type === 'pay') return checkCash(table, player, table.rules.jailFine);
    return player.jailCards.length > 0 ? OK : refuse('you hold no jail card');
  }
  if (type === 'go' && phase.kind === 'destination') return checkDestination(table, phase, action.destination);
  if (type === 'buy' && phase.kind === 'purchase')
    return checkCash(table, player, deedAt(table.squares, phase.square).price);
  if (type === 'bid' && phase.kind === 'auction') return checkBid(table, seat, phase, action.amount);
  if (type === 'bankrupt' && phase.kind === 'pay' && maxPayment(table, seat) >= phase.amount) {
    return refuse('selling and mortgaging would cover the debt');
  }
  return OK;
}

/**
 * Checks whether a seat may take a type of action in the current phase. Out of turn, a player may build, sell or
 * mortgage, or pay off a mortgage, but only while the game is waiting for a roll.
 */
export function checkTiming(table: Table, seat: number, type: PhaseActionType): Result {
  const { kind } = phaseOf(table);
  const { dealing } = table.rules;
  if (seat !== seatToAct(table)) {
    if (!dealing || !DEED_VERBS.some((verb) => verb === type)) return refuse('it is not your turn');
    return kind === 'roll' ? OK : refuse('out of turn, that must wait until someone is about to roll');
  }
  if (!dealing && (type === 'sell' || type === 'mortgage' || type === 'trade')) return refuse(NO_DEALING);
  if (PHASES_OF[type].includes(kind)) return OK;
  const standing = type === 'accept' || type === 'reject' ? offersTo(table, seat)[0] : undefined;
  return refuse(
    standing === undefined ? WRONG_PHASE_MESSAGES[kind] : `say whose offer, as in ${type} ${standing.offer.from}`,
  );
}

/** Checks that a bid beats the current one and that the bidder can afford it, ignoring whose turn it is to bid. */
export function checkBid(table: Table, seat: number, { bid }: EffectOf<'auction'>, amount: number): Result {
  return amount > bid
    ? checkCash(table, at(table.players, seat), amount)
    : refuse(`bid at least ${money(table, bid + 1)}`);
}

function checkDestination(table: Table, { squares }: EffectOf<'destination'>, destination: number): Result {
  if (squares.includes(destination)) return OK;
  if (destination >= table.squares.length) return refuse(`there is no square ${destination}`);
  const stops = squares.map((square) => `${at(table.squares, square).name} (${square})`);
  return refuse(`the Bus stops only at ${formatList(stops, 'or')}`);
}

function checkCash(table: Table, player: Player, cost: number): Result {
  return player.canPay(cost)
    ? OK
    : refuse(`that costs ${money(table, cost)}, and you have ${money(table, player.cash)}`);
}

/** Checks whether a seat may build on, sell from, mortgage or unmortgage a deed, ignoring the phase and the turn. */
export function checkDeedAction(table: Table, seat: number, { type, square }: DeedAction): Result {
  const deed = table.squares[square];
  if (deed === undefined) return refuse(`there is no square ${square}`);
  if (!(deed instanceof BuyableSquare) || deed.owner !== seat) return refuse(`you do not own ${deed.name}`);
  const player = at(table.players, seat);
  if (type === 'unmortgage')
    return deed.mortgaged ? checkCash(table, player, deed.unmortgageCost) : refuse(`${deed.name} is not mortgaged`);
  if (type === 'mortgage') {
    if (deed.mortgaged) return refuse(`${deed.name} is already mortgaged`);
    return hasBuildingsInSet(table, deed) ? refuse("sell the set's buildings first") : OK;
  }
  if (!(deed instanceof PropertySquare)) return refuse('only streets have houses');
  if (type === 'sell') {
    if (deed.houses === 0) return refuse(`${deed.name} has no houses`);
    return setOf(table, deed).some(({ houses }) => houses > deed.houses)
      ? refuse('sell evenly: another street of the set has more')
      : OK;
  }
  if (deed.houses === deed.maxHouses) return refuse(`${deed.name} is fully built`);
  const set = table.rules.colorSets ? checkSet(table, deed) : OK;
  return set.ok ? checkCash(table, player, deed.houseCost) : set;
}

function checkSet(table: Table, street: PropertySquare): Result {
  const set = setOf(table, street);
  if (set.some(({ owner }) => owner !== street.owner)) return refuse(`you need the whole ${street.style.name} set`);
  if (set.some(({ mortgaged }) => mortgaged)) return refuse("lift the set's mortgages first");
  if (set.some(({ houses }) => houses < street.houses))
    return refuse('build evenly: another street of the set has fewer');
  const kind = nextBuildingOf(street);
  return bankSupply(table)[kind] > 0 ? OK : refuse(`the bank has no ${kind} left`);
}

function checkOffer(table: Table, seat: number, { type, to, give, get }: TradeAction): Result {
  if (!table.rules.dealing) return refuse(NO_DEALING);
  const terms = checkTerms(table, { from: seat, to, give, get });
  if (!terms.ok) return terms;
  if (type === 'ask' && give.cash + get.cash > 0) return refuse('leave the cash out when you ask for a price');
  return isEmptyOffer({ give, get }) ? refuse('the offer is empty') : OK;
}

function checkAnswer(table: Table, seat: number, action: AnswerAction): Result {
  if (!table.rules.dealing) return refuse(NO_DEALING);
  const answered = answeredOffer(table, seat, action);
  const other = table.players[action.other ?? seat]?.name ?? `seat ${action.other}`;
  if (answered === undefined) return refuse(`you have no offer ${action.type === 'withdraw' ? 'to' : 'from'} ${other}`);
  if (action.type !== 'accept') return OK;
  if (answered.isQuestion) return refuse(`${other} only asked for your price: answer with an offer`);
  return phaseOf(table).kind === 'auction' ? refuse('no offer can be accepted during an auction') : OK;
}
