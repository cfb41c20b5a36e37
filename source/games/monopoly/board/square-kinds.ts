import type { Role } from '../squares/square.ts';
import { amountIn } from './amounts.ts';
import type { Row } from './board-file.ts';
import { type Columns, cellOf } from './header.ts';
import { lookupKey, type Meaning, meaningsOf } from './synonyms.ts';

/** What a row says that its square is. One that is `plain` is known by its name, or else does nothing. */
export type Kind = Meaning<'kind'>;

/** The kinds that give a plain square something to do, for messages. */
export const ROLE_KINDS = 'jail, go to jail, parking, chance or chest';

const NUMBERED_KINDS: readonly Kind[] = ['plain', 'street', 'tax', 'railroad', 'utility'];

const KNOWN_SQUARES: readonly { readonly name: string; readonly role: Role }[] = [
  { name: 'GO', role: 'go' },
  { name: 'Jail', role: 'jail' },
  { name: 'Jail/Just Visiting', role: 'jail' },
  { name: 'Free Parking', role: 'parking' },
  { name: 'Go to Jail', role: 'go-to-jail' },
  { name: 'Chance', role: 'chance' },
  { name: 'Community Chest', role: 'community' },
];

const KNOWN_BY_KEY = new Map(KNOWN_SQUARES.map((known) => [lookupKey(known.name), known]));

/** A row's kind, by its number or its word. Any will do for a square that is known by name. */
export function kindOf(row: Row, columns: Columns): Kind | undefined {
  const cell = cellOf(row, columns, 'kind');
  const name = cellOf(row, columns, 'name');
  const number = amountIn(cell);
  const kind = number === null ? meaningsOf('kind', cell)[0] : NUMBERED_KINDS[number - 1];
  if (kind === undefined) return knownSquare(name) && 'plain';
  // Some sheets give both of the jail's corners that kind.
  if (kind === 'jail' && knownSquare(name)?.role === 'go-to-jail') return 'go-to-jail';
  // Some sheets call every deed a property, and tell the railroads and utilities by their group.
  const [group] = kind === 'street' && number === null ? meaningsOf('kind', cellOf(row, columns, 'color')) : [];
  return group === 'railroad' || group === 'station' || group === 'utility' ? group : kind;
}

/** The standard square of a name. */
export function knownSquare(name: string): (typeof KNOWN_SQUARES)[number] | undefined {
  return KNOWN_BY_KEY.get(lookupKey(name));
}

/** What the standard board calls the square of a role. */
export function standardName(role: Role): string | undefined {
  return KNOWN_SQUARES.find((known) => known.role === role)?.name;
}
