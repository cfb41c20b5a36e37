import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { money } from '../../core/text.ts';
import type { DeedAction, MonopolyAction, TradeAction } from './actions.ts';
import type { TradeSide } from './effects.ts';
import { bankSupply, isBuiltUp, raisableCash, setOf } from './holdings.ts';
import type { Player } from './player.ts';
import { HOTEL, JAIL_FINE } from './rules.ts';
import { BuyableSquare, deedAt } from './squares/buyable-square.ts';
import { PropertySquare } from './squares/property-square.ts';
import { type Phase, phaseOf, seatToAct, type Table } from './table.ts';

const PHASES_OF: Readonly<Record<MonopolyAction['type'], readonly Phase['kind'][]>> = {
  roll: ['roll'],
  pay: ['roll'],
  card: ['roll'],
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

const EXPECTED: Readonly<Record<Phase['kind'], string>> = {
  roll: 'it is time to roll',
  end: 'the move is made, and the turn can be ended',
  purchase: 'buy the deed or pass first',
  auction: 'bid or pass first',
  pay: 'the debt must be settled first',
  trade: 'accept, reject or counter the offer first',
  over: 'the game is over',
};

/** Whether a seat may make a move. */
export function checkAction(table: Table, seat: number, action: MonopolyAction): Result {
  const phase = phaseOf(table);
  if (phase.kind === 'over') return refuse(EXPECTED.over);
  if (seat !== seatToAct(table)) return refuse('it is not your turn');
  const isDealing = action.type === 'sell' || action.type === 'mortgage' || action.type === 'trade';
  if (isDealing && !table.rules.dealing) return refuse('these rules have no sales, mortgages or trades');
  if (!PHASES_OF[action.type].includes(phase.kind)) return refuse(EXPECTED[phase.kind]);

  const player = at(table.players, seat);
  if ('square' in action) return checkDeedAction(table, seat, action);
  if (action.type === 'trade') return checkTrade(table, seat, action);
  if (action.type === 'pay' || action.type === 'card') {
    if (!player.jailed) return refuse('you are not in jail');
    if (action.type === 'pay') return checkCash(player, JAIL_FINE);
    return player.jailCards.length > 0 ? OK : refuse('you hold no jail card');
  }
  if (action.type === 'buy' && phase.kind === 'purchase')
    return checkCash(player, deedAt(table.squares, phase.square).price);
  if (action.type === 'bid' && phase.kind === 'auction') {
    return action.amount > phase.bid
      ? checkCash(player, action.amount)
      : refuse(`bid at least ${money(phase.bid + 1)}`);
  }
  if (action.type === 'bankrupt' && phase.kind === 'pay' && player.cash + raisableCash(table, seat) >= phase.amount) {
    return refuse('selling and mortgaging would cover the debt');
  }
  return OK;
}

/** Whether a deed may go into a trade. */
export function checkTradable(table: Table, deed: BuyableSquare): Result {
  return isBuiltUp(table, deed) ? refuse(`the set of ${deed.name} has buildings`) : OK;
}

function checkCash(player: Player, cost: number): Result {
  return player.canPay(cost) ? OK : refuse(`that costs ${money(cost)}, and you have ${money(player.cash)}`);
}

function checkDeedAction(table: Table, seat: number, { type, square }: DeedAction): Result {
  const deed = table.squares[square];
  if (deed === undefined) return refuse(`there is no square ${square}`);
  if (!(deed instanceof BuyableSquare) || deed.owner !== seat) return refuse(`you do not own ${deed.name}`);
  const player = at(table.players, seat);
  if (type === 'unmortgage')
    return deed.mortgaged ? checkCash(player, deed.unmortgageCost) : refuse(`${deed.name} is not mortgaged`);
  if (type === 'mortgage') {
    if (deed.mortgaged) return refuse(`${deed.name} is already mortgaged`);
    return isBuiltUp(table, deed) ? refuse("sell the set's buildings first") : OK;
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
  return set.ok ? checkCash(player, deed.houseCost) : set;
}

function checkSet(table: Table, street: PropertySquare): Result {
  const set = setOf(table, street);
  if (set.some(({ owner }) => owner !== street.owner)) return refuse(`you need the whole ${street.color} set`);
  if (set.some(({ mortgaged }) => mortgaged)) return refuse("lift the set's mortgages first");
  if (set.some(({ houses }) => houses < street.houses))
    return refuse('build evenly: another street of the set has fewer');
  const kind = street.houses === HOTEL - 1 ? 'hotels' : 'houses';
  return bankSupply(table)[kind] > 0 ? OK : refuse(`the bank has no ${kind} left`);
}

function checkTrade(table: Table, seat: number, { to, give, get }: TradeAction): Result {
  const phase = phaseOf(table);
  if (to === seat || table.players[to]?.bankrupt !== false)
    return refuse('choose another player who is still in the game');
  if (phase.kind === 'trade' && to !== phase.offer.from)
    return refuse('a counter-offer goes to whoever made the offer');
  const size = ({ cash, deeds, cards }: TradeSide): number => cash + deeds.length + cards;
  if (size(give) + size(get) === 0) return refuse('the offer is empty');
  const given = checkTradeSide(table, seat, give);
  return given.ok ? checkTradeSide(table, to, get) : given;
}

function checkTradeSide(table: Table, seat: number, { cash, deeds, cards }: TradeSide): Result {
  const player = at(table.players, seat);
  if (!player.canPay(cash)) return refuse(`${player.name} has only ${money(player.cash)}`);
  if (cards > player.jailCards.length) return refuse(`${player.name} does not hold that many jail cards`);
  for (const index of deeds) {
    const deed = table.squares[index];
    if (!(deed instanceof BuyableSquare) || deed.owner !== seat) {
      return refuse(`${player.name} does not own ${deed?.name ?? `square ${index}`}`);
    }
    const tradable = checkTradable(table, deed);
    if (!tradable.ok) return tradable;
  }
  return OK;
}
