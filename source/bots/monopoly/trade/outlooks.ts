// What may be about to happen around a trade. The evaluator sees only the deeds as they are held, so a trade is also
// judged in the positions that could follow it at once.

import { at, sum } from '../../../core/lists.ts';
import { EMPTY_SIDE } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { maxPayment, setOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { advanceTarget } from '../../../games/monopoly/rules/speed-die.ts';
import { afterPurchase, afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { deedsIn } from '../../../games/monopoly/trade/offers.ts';
import { completesSet } from '../shared/position.ts';

/** A player who buys up a colour set is taken to get its other streets for this multiple of their worth. */
const FOLLOW_UP_PRICE = 2;

/** One way for the game to go on: the position without a trade, and the position with it but before any cash. */
export interface Outlook {
  readonly without: Table;
  readonly with: Table;
}

/**
 * Returns the outlooks for a trade that leads to `after`, the likeliest first. There is one for each deed that the
 * player in turn is about to be offered by the bank, and one in which they buy nothing.
 */
export function outlooksOf(table: Table, after: Table, swap: Offer): Outlook[] {
  const asItStands = { without: table, with: after };
  if (table.agenda.every(({ kind }) => kind === 'trade' || kind === 'pay')) return [asItStands];
  const { turn } = table;
  const buying = (deeds: readonly BuyableSquare[]): Outlook => ({
    without: afterBuying(table, deeds),
    with: afterBuying(after, deeds),
  });
  const certain = deedsOnOffer(table);
  const matters = (deed: BuyableSquare): boolean =>
    deedsIn(swap).some((index) => deed.set.includes(index)) || completesSet(table, turn, deed);
  const possible = table.agenda
    .flatMap((effect) => (effect.kind === 'destination' ? effect.squares : []))
    .map((index) => at(table.squares, index))
    .filter((square) => square instanceof BuyableSquare)
    .filter((deed) => deed.owner === null && matters(deed));
  return [...(certain.length > 0 ? [buying(certain)] : []), asItStands, ...possible.map((deed) => buying([deed]))];
}

/**
 * Returns the outlook in which a trader goes on to buy, from third players, the rest of each colour set that the trade
 * adds to. Returns null if there is nothing to buy. Without it, the first of two sellers would let a set go cheaply.
 */
export function followUpOf(outlook: Outlook, { from, to, get }: Offer): Outlook | null {
  let table = outlook.with;
  for (const index of get.deeds) {
    const street = deedAt(table.squares, index);
    const missing = setOf(table, street).filter(({ owner }) => owner !== from);
    if (!(street instanceof PropertySquare) || missing.some(({ owner }) => owner === null || owner === to)) continue;
    for (const { index: square, owner, worth } of missing) {
      const [give, bought] = [
        { ...EMPTY_SIDE, cash: FOLLOW_UP_PRICE * worth },
        { ...EMPTY_SIDE, deeds: [square] },
      ];
      table = afterTrade(table, { from, to: owner ?? from, give, get: bought });
    }
  }
  return table === outlook.with ? null : { without: outlook.without, with: table };
}

/** Returns the unsold deeds that the player in turn has landed on, or that a pending Advance will take them to. */
function deedsOnOffer(table: Table): BuyableSquare[] {
  return table.agenda.flatMap((effect) => {
    if (effect.kind === 'purchase') return deedAt(table.squares, effect.square);
    if (effect.kind !== 'advance') return [];
    const target = advanceTarget(table, effect.seat, at(table.players, effect.seat).position, true);
    return target?.owner === null ? target : [];
  });
}

function afterBuying(table: Table, deeds: readonly BuyableSquare[]): Table {
  if (sum(deeds, ({ price }) => price) > maxPayment(table, table.turn)) return table;
  return deeds.reduce((bought, { index, price }) => afterPurchase(bought, table.turn, index, price), table);
}
