import { at } from '../../core/lists.ts';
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

/** Why a seat cannot make a move, or null if it can. */
export function refusal(table: Table, seat: number, action: MonopolyAction): string | null {
  const phase = phaseOf(table);
  if (phase.kind === 'over') return EXPECTED.over;
  if (seat !== seatToAct(table)) return 'it is not your turn';
  const isDealing = action.type === 'sell' || action.type === 'mortgage' || action.type === 'trade';
  if (isDealing && !table.rules.dealing) return 'these rules have no sales, mortgages or trades';
  if (!PHASES_OF[action.type].includes(phase.kind)) return EXPECTED[phase.kind];

  const player = at(table.players, seat);
  if ('square' in action) return deedRefusal(table, seat, action);
  if (action.type === 'trade') return tradeRefusal(table, seat, action);
  if (action.type === 'pay' || action.type === 'card') {
    if (!player.jailed) return 'you are not in jail';
    if (action.type === 'pay') return shortOf(player, JAIL_FINE);
    return player.jailCards.length > 0 ? null : 'you hold no jail card';
  }
  if (action.type === 'buy' && phase.kind === 'purchase')
    return shortOf(player, deedAt(table.squares, phase.square).price);
  if (action.type === 'bid' && phase.kind === 'auction') {
    return action.amount > phase.bid ? shortOf(player, action.amount) : `bid at least ${money(phase.bid + 1)}`;
  }
  if (action.type === 'bankrupt' && phase.kind === 'pay' && player.cash + raisableCash(table, seat) >= phase.amount) {
    return 'selling and mortgaging would cover the debt';
  }
  return null;
}

/** Why a deed cannot go into a trade, or null if it can. */
export function untradable(table: Table, deed: BuyableSquare): string | null {
  return isBuiltUp(table, deed) ? `the set of ${deed.name} has buildings` : null;
}

function shortOf(player: Player, cost: number): string | null {
  return player.canPay(cost) ? null : `that costs ${money(cost)}, and you have ${money(player.cash)}`;
}

function deedRefusal(table: Table, seat: number, { type, square }: DeedAction): string | null {
  const deed = table.squares[square];
  if (deed === undefined) return `there is no square ${square}`;
  if (!(deed instanceof BuyableSquare) || deed.owner !== seat) return `you do not own ${deed.name}`;
  const player = at(table.players, seat);
  if (type === 'unmortgage') return deed.mortgaged ? shortOf(player, deed.liftCost) : `${deed.name} is not mortgaged`;
  if (type === 'mortgage') {
    if (deed.mortgaged) return `${deed.name} is already mortgaged`;
    return isBuiltUp(table, deed) ? "sell the set's buildings first" : null;
  }
  if (!(deed instanceof PropertySquare)) return 'only streets have houses';
  if (type === 'sell') {
    if (deed.houses === 0) return `${deed.name} has no houses`;
    return setOf(table, deed).some(({ houses }) => houses > deed.houses)
      ? 'sell evenly: another street of the set has more'
      : null;
  }
  if (deed.houses === deed.maxHouses) return `${deed.name} is fully built`;
  return (table.rules.colorSets ? setRefusal(table, deed) : null) ?? shortOf(player, deed.houseCost);
}

function setRefusal(table: Table, street: PropertySquare): string | null {
  const set = setOf(table, street);
  if (set.some(({ owner }) => owner !== street.owner)) return `you need the whole ${street.color} set`;
  if (set.some(({ mortgaged }) => mortgaged)) return "lift the set's mortgages first";
  if (set.some(({ houses }) => houses < street.houses)) return 'build evenly: another street of the set has fewer';
  const kind = street.houses === HOTEL - 1 ? 'hotels' : 'houses';
  return bankSupply(table)[kind] > 0 ? null : `the bank has no ${kind} left`;
}

function tradeRefusal(table: Table, seat: number, { to, give, get }: TradeAction): string | null {
  const phase = phaseOf(table);
  if (to === seat || table.players[to]?.bankrupt !== false) return 'choose another player who is still in the game';
  if (phase.kind === 'trade' && to !== phase.offer.from) return 'a counter-offer goes to whoever made the offer';
  const size = ({ cash, deeds, cards }: TradeSide): number => cash + deeds.length + cards;
  if (size(give) + size(get) === 0) return 'the offer is empty';
  return bundleRefusal(table, seat, give) ?? bundleRefusal(table, to, get);
}

function bundleRefusal(table: Table, seat: number, { cash, deeds, cards }: TradeSide): string | null {
  const player = at(table.players, seat);
  if (!player.canPay(cash)) return `${player.name} has only ${money(player.cash)}`;
  if (cards > player.jailCards.length) return `${player.name} does not hold that many jail cards`;
  for (const index of deeds) {
    const deed = table.squares[index];
    if (!(deed instanceof BuyableSquare) || deed.owner !== seat) {
      return `${player.name} does not own ${deed?.name ?? `square ${index}`}`;
    }
    const reason = untradable(table, deed);
    if (reason !== null) return reason;
  }
  return null;
}
