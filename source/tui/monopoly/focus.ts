import { landingOdds } from '../../bots/monopoly/shared/landing-odds.ts';
import { at, range } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { nameOfSet } from '../../games/monopoly/describe.ts';
import { partyName } from '../../games/monopoly/narration.ts';
import { rivalsOf } from '../../games/monopoly/seats.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { type MonopolyView, phaseOf, type Table } from '../../games/monopoly/table.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { DrawnCard } from './animation.ts';

/** What the table draws the eye to: a square, and a card that was just drawn. */
export interface Focus {
  readonly square: number;
  readonly drawn?: DrawnCard;
}

/** The square for sale, or else where the latest roll led. A person's turn opens on their own square. */
export function defaultFocus({ view: { table }, log, moveNumber, isMyTurn }: MatchSnapshot<MonopolyView>): Focus {
  const phase = phaseOf(table);
  if (phase.kind === 'purchase' || phase.kind === 'auction') return { square: phase.square };
  const events = log[moveNumber] ?? [];
  const roller = events.find((event) => event.type === 'rolled')?.seat;
  if (roller === undefined || (isMyTurn && roller !== table.turn))
    return { square: at(table.players, table.turn).position };
  return { square: at(table.players, roller).position, drawn: events.findLast((event) => event.type === 'drew') };
}

/** What a deed that is for sale would mean for a seat's sets, or for a rival's. */
export function saleNotes(table: Table, deed: BuyableSquare, seat: number): string[] {
  const held = (holder: number): number => deed.ownedInSet(table.squares, holder);
  const size = deed.set.length;
  if (deed instanceof PropertySquare && !table.rules.colorSets) return [];
  if (held(seat) === size - 1) return ['Completes your set!'];
  const rival = rivalsOf(table, seat).find((other) => held(other) === size - 1 && size > 1);
  if (rival !== undefined) return [`${partyName(table, rival)} needs it for a set`];
  return held(seat) > 0 ? [`You have ${held(seat)} of the ${size}`] : [];
}

/** The risk of rent in the roll that is about to be made, not counting where a card might lead. */
export function rollNotes(table: Table): string[] {
  const { position, jailed } = at(table.players, table.turn);
  const rents = range(36).flatMap((dice) => {
    const roll = 2 + (dice % 6) + Math.floor(dice / 6);
    const square = at(table.squares, (position + roll) % table.squares.length);
    return square instanceof BuyableSquare && square.charges(table.turn, table) ? square.rent(table, roll) : [];
  });
  if (jailed || rents.length === 0) return [];
  return [`${Math.round((100 * rents.length) / 36)}% chance of rent, up to ${money(Math.max(...rents))}`];
}

/** What there is to say of a square that a player looks at, beyond its card. */
export function squareNotes(table: Table, index: number): string[] {
  const square = at(table.squares, index);
  const odds = `${(100 * at(landingOdds(table), index)).toFixed(1)}% of rolls land here`;
  return square instanceof PropertySquare ? [`${nameOfSet(square)} set`, odds] : [odds];
}
