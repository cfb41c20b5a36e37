import { landingOdds } from '../../../bots/monopoly/shared/landing-odds.ts';
import { at } from '../../../core/lists.ts';
import { probabilityOf, ROLLS } from '../../../games/monopoly/model/dice.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';

/** What a seat should know for the decision that it faces, beyond what its choices say. */
export function decisionNotes(table: Table, seat: number): string[] {
  const phase = phaseOf(table);
  if (phase.kind === 'roll') return rollNotes(table);
  return phase.kind === 'purchase' || phase.kind === 'auction'
    ? saleNotes(table, deedAt(table.squares, phase.square), seat)
    : [];
}

/** What a deed that is for sale would mean for a seat's sets, or for a rival's. */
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

/** The risk of rent in the roll that is about to be made, not counting where a card might lead. */
function rollNotes(table: Table): string[] {
  const { position, jailed } = at(table.players, table.turn);
  const charged = ROLLS.flatMap((roll) => {
    const square = at(table.squares, (position + roll.total) % table.squares.length);
    return square instanceof BuyableSquare && square.charges(table.turn, table)
      ? { ...roll, rent: square.rent(table, roll.total) }
      : [];
  });
  if (jailed || charged.length === 0) return [];
  const highest = Math.max(...charged.map(({ rent }) => rent));
  return [`${Math.round(100 * probabilityOf(charged))}% chance of rent, up to ${money(table, highest)}`];
}

/** What there is to say of a square that a player looks at, beyond its card. */
export function squareNotes(table: Table, index: number): string[] {
  const square = at(table.squares, index);
  const odds = `${(100 * at(landingOdds(table), index)).toFixed(1)}% of rolls land here`;
  return square instanceof PropertySquare ? [odds, `${square.style.name} set`] : [odds];
}
