import { at } from '../../../core/lists.ts';
import { money } from '../../../core/text.ts';
import type { MonopolyAction } from '../../../games/monopoly/actions.ts';
import type { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import type { MonopolyAdvice } from '../strategy.ts';

const MAX_HINT_LENGTH = 75;
const MAX_NAME_LENGTH = 21;

/** A move with its reason: the first of the wordings that is plain ASCII and fits the hint's line. The last must be. */
export function advise(action: MonopolyAction, wordings: () => readonly string[]): MonopolyAdvice {
  return {
    action,
    explain: () => wordings().reduceRight((shorter, words) => (isShortAscii(words, MAX_HINT_LENGTH) ? words : shorter)),
  };
}

/** A square's name, or its number if the name would spoil a hint. */
export function nameOf({ name, index }: Square): string {
  return isShortAscii(name, MAX_NAME_LENGTH) ? name : `square ${index}`;
}

/** The plainest reason to build on a street. */
export function buildingHint(street: PropertySquare): string {
  const rent = money(at(street.rents, street.houses + 1));
  return `Build on ${nameOf(street)}: ${money(street.houseCost)} lifts its rent to ${rent}.`;
}

/** An estimate that is not negative, in whole dollars, without more digits than it deserves. */
export function approximately(amount: number): string {
  return amount < 1 ? 'under $1' : `about ${money(Math.round(Number(amount.toPrecision(2))))}`;
}

/** A chance as a whole percentage. */
export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

function isShortAscii(text: string, longest: number): boolean {
  return text.length <= longest && /^[ -~]*$/.test(text);
}
