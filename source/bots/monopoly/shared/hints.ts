import { at } from '../../../core/lists.ts';
import { formatPercent } from '../../../core/text.ts';
import { widthOf } from '../../../core/width.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { expectedRent, nextLandings } from './forecast.ts';

const MAX_HINT_LENGTH = 75;
const MAX_NAME_LENGTH = 21;

/** The reason for paying a deed's list price when the evaluator sees no clear gain in it. */
export const AT_LIST_PRICE = 'up to its list price, a deed is nearly always worth having';

/** Pairs an action with its hint. `wordings` lists alternative texts for the hint, longest first. */
export function advise(action: MonopolyAction, wordings: () => readonly string[]): MonopolyAdvice {
  return { action, explain: () => fitHint(wordings()) };
}

/** Returns the first wording that is short enough for the hint line, or the last wording if none is. */
export function fitHint(wordings: readonly string[]): string {
  return wordings.reduceRight((shorter, words) => (widthOf(words) <= MAX_HINT_LENGTH ? words : shorter));
}

/** Returns a square's name for use in a hint, or "square N" if the name is too long. */
export function nameInHint({ name, index }: Square): string {
  return widthOf(name) <= MAX_NAME_LENGTH ? name : `square ${index}`;
}

/** Returns the basic hint for building on a street, which gives the cost of a house and the new rent. */
export function buildingHint(table: Table, street: PropertySquare): string {
  const rent = money(table, at(street.rents, street.nextLevel));
  return `Build on ${nameInHint(street)}: ${money(table, street.houseCost)} lifts its rent to ${rent}.`;
}

/** Formats a non-negative estimate of money to two significant digits, such as "about $120". */
export function formatEstimate(table: Table, amount: number): string {
  return amount < 1 ? `under ${money(table, 1)}` : `about ${money(table, Math.round(Number(amount.toPrecision(2))))}`;
}

/** Describes a change in probability as a phrase to follow "you" or "they", such as "go from 25% to 31%". */
export function describeChange(before: number, after: number): string {
  const [was, is] = [formatPercent(before), formatPercent(after)];
  return was === is ? `stay at ${was}` : `go from ${was} to ${is}`;
}

/** Describes the expected rent of a seat's next roll, as a phrase to follow "risks". */
export function describeNextRent(table: Table, seat: number): string {
  const rent = expectedRent(table, seat, nextLandings(table, seat));
  return rent === 0 ? 'no rent' : `${formatEstimate(table, rent)} in rent`;
}
