import { at } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import type { DeedAction } from '../../games/monopoly/actions.ts';
import { currentRent } from '../../games/monopoly/describe.ts';
import { saleOf } from '../../games/monopoly/holdings.ts';
import { HOTEL } from '../../games/monopoly/rules.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';

interface Outcome {
  readonly words: string;
  /** What the player gains; negative for a cost. */
  readonly gain: number;
  readonly after: BuyableSquare;
}

/** What a legal move on a deed costs or brings, and the cash and the rent that would result. */
export function describeOutcome(table: Table, seat: number, action: DeedAction): string {
  const before = deedAt(table.squares, action.square);
  const { words, gain, after } = outcomeOf(table, before, action.type);
  const cash = money(at(table.players, seat).cash + gain);
  return `${words} for ${money(Math.abs(gain))}: rent ${currentRent(table, before)} → ${currentRent(table, after)}, leaves ${cash}.`;
}

function outcomeOf(table: Table, deed: BuyableSquare, verb: DeedAction['type']): Outcome {
  if (verb === 'mortgage')
    return { words: 'Mortgage it', gain: deed.mortgageValue, after: deed.with({ mortgaged: true }) };
  if (verb === 'unmortgage' || !(deed instanceof PropertySquare))
    return { words: 'Lift it', gain: -deed.unmortgageCost, after: deed.with({ mortgaged: false }) };
  if (verb === 'build') {
    const houses = deed.houses + 1;
    return {
      words: `Build a ${houses === HOTEL ? 'hotel' : 'house'}`,
      gain: -deed.houseCost,
      after: deed.with({ houses }),
    };
  }
  const { streets, refund } = saleOf(table, deed);
  const words =
    streets.length > 1
      ? 'The bank is short of houses: sell the set down'
      : `Sell a ${deed.houses === HOTEL ? 'hotel' : 'house'}`;
  return { words, gain: refund, after: streets.find(({ index }) => index === deed.index) ?? deed };
}
