import { at } from '../../../../core/lists.ts';
import { pickOne } from '../../../../core/names.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { formatList, parseWholeNumber, quote } from '../../../../core/text.ts';
import type { MonopolyAction } from '../../model/actions.ts';
import type { EffectOf } from '../../model/effects.ts';
import { deedsOf } from '../../model/holdings.ts';
import { phaseOf, type Table } from '../../model/table.ts';
import { destinationsOf } from '../../rules/destinations.ts';
import { describeArrival, describePassing } from '../destinations.ts';
import { matchSquareNames, suggestSquares } from './square-names.ts';

/** Asks for the choice of a square. Three of a kind has too many to read out, so only the deeds for sale are named. */
export function askForDestination(table: Table, choice: EffectOf<'destination'>): string {
  if (table.speed === 'bus')
    return `The Bus stops at: ${listDestinations(table, choice).join('; ')}. Type go and a name or number.`;
  const forSale = deedsOf(table, null).map(({ name }) => name);
  const offer = forSale.length === 0 ? '' : ` For sale: ${formatList(forSale)}.`;
  return `You may go to any square.${offer} Type go and a name or number, or help to hear what each would cost.`;
}

/** Describes each square that a player may choose, with its number and what going there would cost or gain. */
export function listDestinations(table: Table, choice: EffectOf<'destination'>): string[] {
  return destinationsOf(table, choice).map((destination) => {
    const { index, name } = destination.square;
    const results = [describeArrival(table, destination), ...describePassing(table, destination)];
    return `${index}, ${name} (${results.join(', with ')})`;
  });
}

/** Reads the square in a typed `go`, by its number or its name. A name need only tell apart the squares on offer. */
export function readDestination(table: Table, subject: string): Result<MonopolyAction> {
  const phase = phaseOf(table);
  const text = subject.replace(/^to /, '');
  if (phase.kind !== 'destination') return refuse('there is no square to choose now');
  if (text === '') return refuse(`name a square, as in go ${at(table.squares, at(phase.squares, 0)).name}`);
  const number = parseWholeNumber(text);
  if (number !== null) return ok({ type: 'go', destination: number });
  const offered = matchSquareNames(
    phase.squares.map((index) => at(table.squares, index)),
    text,
  );
  const named = offered.length > 0 ? offered : matchSquareNames(table.squares, text).slice(0, 1);
  if (named.length === 0) return refuse(`there is no square ${quote(text)}${suggestSquares(table.squares, text)}`);
  const picked = pickOne(
    named.map(({ name, index }) => ({ name: `${name} (number ${index})`, index })),
    text,
  );
  return picked.ok ? ok({ type: 'go', destination: picked.value.index }) : picked;
}
