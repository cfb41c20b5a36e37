import { at } from '../../../core/lists.ts';
import { formatPercent } from '../../../core/text.ts';
import { widthOf } from '../../../core/width.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import type { MonopolyAdvice } from '../strategy.ts';

const MAX_HINT_LENGTH = 75;
const MAX_NAME_LENGTH = 21;

/** A move with its reason, in several wordings from the longest. */
export function advise(action: MonopolyAction, wordings: () => readonly string[]): MonopolyAdvice {
  return { action, explain: () => fitHint(wordings()) };
}

/** The first of some wordings that fits the hint's line, or else the last. */
export function fitHint(wordings: readonly string[]): string {
  return wordings.reduceRight((shorter, words) => (widthOf(words) <= MAX_HINT_LENGTH ? words : shorter));
}

/** A square's name, or its number if the name would spoil a hint. */
export function nameOf({ name, index }: Square): string {
  return widthOf(name) <= MAX_NAME_LENGTH ? name : `square ${index}`;
}

/** The plainest reason to build on a street. */
export function buildingHint(table: Table, street: PropertySquare): string {
  const rent = money(table, at(street.rents, street.houses + 1));
  return `Build on ${nameOf(street)}: ${money(table, street.houseCost)} lifts its rent to ${rent}.`;
}

/** An estimate that is not negative, as a whole amount, without more digits than it deserves. */
export function approximately(table: Table, amount: number): string {
  return amount < 1 ? `under ${money(table, 1)}` : `about ${money(table, Math.round(Number(amount.toPrecision(2))))}`;
}

/** How a chance changes, as it reads after "you" or "they": "go from 25% to 31%". */
export function describeChange(before: number, after: number): string {
  const [was, is] = [formatPercent(before), formatPercent(after)];
  return was === is ? `stay at ${was}` : `go from ${was} to ${is}`;
}
