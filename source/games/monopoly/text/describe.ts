import { at } from '../../../core/lists.ts';
import { capitalize, formatCount, formatList } from '../../../core/text.ts';
import type { Deck } from '../model/effects.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { HOTEL, type Rules } from '../rules/rule-sets.ts';
import type { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare, railroadWord } from '../squares/railroad-square.ts';
import { UtilitySquare } from '../squares/utility-square.ts';

/** The display name of each deck on the standard board. */
export const DECK_NAMES: Readonly<Record<Deck, string>> = { chance: 'Chance', community: 'Community Chest' };

/** The list of rents printed on a deed. */
export interface RentSchedule {
  /** The heading for what a deed's rents depend on: `Houses` for a street, or `Owned` for the number of deeds held. */
  readonly by: string;
  readonly rents: readonly number[];
  /** Whether the rents are multipliers of the dice roll, rather than amounts of money. */
  readonly timesRoll: boolean;
}

/** Returns the list of rents printed on a deed. */
export function rentSchedule(deed: BuyableSquare, rules: Rules): RentSchedule {
  if (deed instanceof PropertySquare) {
    return { by: 'Houses', rents: deed.levels.map((houses) => at(deed.rents, houses)), timesRoll: false };
  }
  const timesRoll = deed instanceof UtilitySquare;
  const max = timesRoll ? 1 + Number(rules.utilitiesByCount) : 5;
  const counts = deed.set.slice(0, max).map((_index, place) => place + 1);
  const rents = counts.map((count) => {
    if (deed instanceof UtilitySquare) return deed.multiplierWith(count, rules);
    return deed instanceof RailroadSquare ? deed.rentWith(count) : 0;
  });
  return { by: 'Owned', rents, timesRoll };
}

/** Formats the rents printed on a deed as one line of text. */
export function describeRents(deed: BuyableSquare, rules: Rules): string {
  const { by, rents, timesRoll } = rentSchedule(deed, rules);
  if (timesRoll) return `rent ${formatList(rents.map(String), 'or')} times the roll`;
  const listed = `rent ${rents.map((rent) => money({ rules }, rent)).join(', ')}`;
  return rents.length === 1 ? listed : `${listed} by ${by === 'Houses' ? 'houses' : 'number owned'}`;
}

/** Formats the rent that an owned deed currently charges, such as `$18` or `4x roll`. */
export function currentRent(table: Table, deed: BuyableSquare): string {
  if (deed.mortgaged) return money(table, 0);
  return deed instanceof UtilitySquare ? `${deed.rent(table, 1)}x roll` : money(table, deed.rent(table, 0));
}

/** Describes a deed's buildings or mortgage, such as `2 houses`. Returns an empty string if it has neither. */
export function describeHolding({ houses, mortgaged }: BuyableSquare): string {
  if (mortgaged) return 'mortgaged';
  if (houses === HOTEL) return 'hotel';
  return houses === 0 ? '' : formatCount(houses, 'house');
}

/** Returns the name of a deed's set, such as `Orange` or `Railroad`. */
export function nameOfSet(deed: BuyableSquare): string {
  if (deed instanceof PropertySquare) return deed.style.name;
  return deed instanceof RailroadSquare ? capitalize(railroadWord([deed])) : 'Utility';
}

/** Returns a deck's name on a board: the name that all the deck's squares share, or else the standard name. */
export function nameOfDeck({ squares }: Pick<Table, 'squares'>, deck: Deck): string {
  const [name, another] = new Set(squares.flatMap((square) => (square.role === deck ? square.name : [])));
  return name !== undefined && another === undefined ? name : DECK_NAMES[deck];
}

/** Formats the current round with the round limit if there is one, such as "Round 3 of 10". */
export function describeRound({ round, rules }: Pick<Table, 'round' | 'rules'>): string {
  return `Round ${round}${rules.rounds === null ? '' : ` of ${rules.rounds}`}`;
}
