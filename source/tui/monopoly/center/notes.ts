import { usualLandings } from '../../../bots/monopoly/shared/forecast.ts';
import { cashOf } from '../../../bots/monopoly/shared/position.ts';
import { at, sum } from '../../../core/lists.ts';
import { capitalize, formatPercent } from '../../../core/text.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf, seatsFrom } from '../../../games/monopoly/model/seats.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import type { Destination } from '../../../games/monopoly/rules/destinations.ts';
import { rentRisk } from '../../../games/monopoly/rules/rent-risk.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { describeArrival, describePassing } from '../../../games/monopoly/text/destinations.ts';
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
  const rival = opponentsOf(table, seat).find((other) => held(other) === size - 1 && size > 1);
  if (rival !== undefined) return [`${partyName(table, rival)} needs it for a set`];
  return held(seat) > 0 ? [`You have ${held(seat)} of the ${size}`] : [];
}

function rollNotes(table: Table): string[] {
  const { chance, highest } = rentRisk(table);
  return chance === 0 ? [] : [`${formatPercent(chance)} chance of rent, up to ${money(table, highest)}`];
}

/** Returns notes on a square that the player is inspecting: how often rolls land there, and a street's colour set. */
export function squareNotes(table: Table, index: number): string[] {
  const square = at(table.squares, index);
  // The speed die takes each player to other squares, and an owner cares about where the others land.
  const visitors = seatsFrom(table, 0).filter((seat) => !(square instanceof BuyableSquare && square.owner === seat));
  const share = sum(visitors, (seat) => at(usualLandings(table, seat), index)) / Math.max(1, visitors.length);
  const odds = `${(100 * share).toFixed(1)}% of rolls land here`;
  return square instanceof PropertySquare ? [odds, `${square.style.name} set`] : [odds];
}

/** Returns what going to the selected square would cost or gain, and what it would leave. */
export function destinationNotes(table: Table, destination: Destination): string[] {
  const { square, effect, change } = destination;
  const deed = effect?.kind === 'purchase' ? deedAt(table.squares, square.index) : null;
  const left = cashOf(table, table.turn) + change - (deed?.price ?? 0);
  const passing = describePassing(table, destination).map((salary) => `+${salary}`);
  const leaves = left < 0 ? `${money(table, -left)} short` : `Leaves ${money(table, left)}`;
  // The card beside these notes gives the price of a deed for sale.
  if (deed !== null) return [...saleNotes(table, deed, table.turn), ...passing, leaves];
  return [capitalize(describeArrival(table, destination)), ...passing, ...(change === 0 ? [] : [leaves])];
}
