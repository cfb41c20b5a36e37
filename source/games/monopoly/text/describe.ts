import { capitalize, formatCount, formatList } from '../../../core/text.ts';
import type { Deck } from '../model/effects.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { HOTEL, type Rules } from '../rules/rules.ts';
import type { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare, railroadWord } from '../squares/railroad-square.ts';
import { UtilitySquare } from '../squares/utility-square.ts';

/** What the standard board calls each deck. */
export const DECK_NAMES: Readonly<Record<Deck, string>> = { chance: 'Chance', community: 'Community Chest' };

/** The rents printed on a deed, and what each depends on. */
export interface RentSchedule {
  /** What the columns count, such as `Houses`. */
  readonly by: string;
  readonly steps: readonly string[];
  readonly rents: readonly number[];
  /** Whether the figures are multiples of the roll, not money. */
  readonly timesRoll: boolean;
}

/** The rents printed on a deed. */
export function rentSchedule(deed: BuyableSquare, rules: Rules): RentSchedule {
  if (deed instanceof PropertySquare) {
    const steps = deed.rents.map((_rent, houses) => (houses === HOTEL ? 'H' : String(houses)));
    return { by: 'Houses', steps, rents: deed.rents, timesRoll: false };
  }
  const timesRoll = deed instanceof UtilitySquare;
  const max = timesRoll ? 1 + Number(rules.utilitiesByCount) : 5;
  const counts = deed.set.slice(0, max).map((_index, place) => place + 1);
  const rents = counts.map((count) => {
    if (deed instanceof UtilitySquare) return deed.multiplierWith(count, rules);
    return deed instanceof RailroadSquare ? deed.rentWith(count) : 0;
  });
  return { by: 'Owned', steps: counts.map(String), rents, timesRoll };
}

/** The rents printed on a deed, in one line. */
export function describeRents(deed: BuyableSquare, rules: Rules): string {
  const { by, rents, timesRoll } = rentSchedule(deed, rules);
  if (timesRoll) return `rent ${formatList(rents.map(String), 'or')} times the roll`;
  return `rent ${rents.map((rent) => money({ rules }, rent)).join(', ')} by ${by === 'Houses' ? 'houses' : 'number owned'}`;
}

/** What an owned deed charges now, such as `$18` or `4x roll`. */
export function currentRent(table: Table, deed: BuyableSquare): string {
  if (deed.mortgaged) return money(table, 0);
  return deed instanceof UtilitySquare ? `${deed.rent(table, 1)}x roll` : money(table, deed.rent(table, 0));
}

/** What stands on a deed or weighs on it, such as `2 houses`; empty if nothing. */
export function describeHolding({ houses, mortgaged }: BuyableSquare): string {
  if (mortgaged) return 'mortgaged';
  if (houses === HOTEL) return 'hotel';
  return houses === 0 ? '' : formatCount(houses, 'house');
}

/** The name of a deed's set, such as `Orange` or `Railroad`. */
export function nameOfSet(deed: BuyableSquare): string {
  if (deed instanceof PropertySquare) return deed.style.name;
  return deed instanceof RailroadSquare ? capitalize(railroadWord([deed])) : 'Utility';
}

/** What a board calls a deck: the name of its squares, if they all have the same one. */
export function nameOfDeck({ squares }: Pick<Table, 'squares'>, deck: Deck): string {
  const [name, another] = new Set(squares.flatMap((square) => (square.role === deck ? square.name : [])));
  return name !== undefined && another === undefined ? name : DECK_NAMES[deck];
}

/** The round, and the limit if there is one. */
export function describeRound({ round, rules }: Pick<Table, 'round' | 'rules'>): string {
  return `Round ${round}${rules.rounds === null ? '' : ` of ${rules.rounds}`}`;
}
