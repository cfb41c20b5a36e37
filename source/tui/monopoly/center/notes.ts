import { landingOdds } from '../../../bots/monopoly/shared/landing-odds.ts';
import { at } from '../../../core/lists.ts';
import { formatPercent } from '../../../core/text.ts';
import { probabilityOf, ROLLS } from '../../../games/monopoly/model/dice.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';

/** Returns notes that help a player with the current roll, purchase or auction, beyond what the buttons say. */
export function decisionNotes(table: Table, seat: number): string[] {
  const phase = phaseOf(table);
  if (phase.kind === 'roll') return rollNotes(table);
  return phase.kind === 'purchase' || phase.kind === 'auction'
    ? saleNotes(table, deedAt(table.squares, phase.square), seat)
    : [];
}

/** Returns a note on how buying a deed would affect the player's colour sets, or a rival's. */
function saleNotes(table: Table, deed: BuyableSquare, seat: number): string[] {
  const held = (holder: number): number => deed.ownedInSet(table.squares, holder);
  const size = deed.set.length;
  if (table.rules.score === 'cash') return ['Only rent can earn this back'];
  if (deed instanceof PropertySquare && !table.rules.colorSets) return [];
  if (held(seat) === size - 1) return ['Completes your set!'];
  const rival = rivalsOf(table, seat).find((other) => held(other) === size - 1 && size > 1);
  if (rival !== undefined) return [`${partyName(table, rival)} needs it for a set`];
  return held(seat) > 0 ? [`You have ${held(seat)} of the ${size}`] : [];
}

/** Returns a note on the probability of paying rent after the next roll, ignoring moves caused by cards. */
function rollNotes(table: Table): string[] {
  const { position, jailed } = at(table.players, table.turn);
  const charged = ROLLS.flatMap((roll) => {
    const square = at(table.squares, (position + roll.total) % table.squares.length);
    return square instanceof BuyableSquare && square.chargesRentTo(table.turn, table)
      ? { ...roll, rent: square.rent(table, roll.total) }
      : [];
  });
  if (jailed || charged.length === 0) return [];
  const highest = Math.max(...charged.map(({ rent }) => rent));
  return [`${formatPercent(probabilityOf(charged))} chance of rent, up to ${money(table, highest)}`];
}

/** Returns notes on a square that the player is inspecting: how often rolls land there, and a street's colour set. */
export function squareNotes(table: Table, index: number): string[] {
  const square = at(table.squares, index);
  const odds = `${(100 * at(landingOdds(table), index)).toFixed(1)}% of rolls land here`;
  return square instanceof PropertySquare ? [odds, `${square.style.name} set`] : [odds];
}
