import * as v from 'valibot';
import { StoredRandom } from '../../../core/random.ts';
import { Stack } from '../../../core/stack.ts';
import { memoized, StoredCount, StoredText } from '../../../core/stored.ts';
import { type Card, COLORS, SharedCards, SharedPile, StoredCard } from '../card.ts';
import { FULL_DECK } from './model/deck.ts';
import type { UnoState } from './model/state.ts';
import { StoredPublicMove, StoredUnoPhase, StoredUnoRules, type UnoView } from './model/view.ts';

const Cards = v.array(StoredCard);
const Pile = v.pipe(
  Cards,
  v.transform((cards) => Stack.of(cards)),
);

const Table = v.object({
  rules: StoredUnoRules,
  names: v.pipe(v.array(StoredText), v.minLength(2), v.maxLength(10)),
  discards: Pile,
  color: v.nullable(v.picklist(COLORS)),
  direction: v.picklist([1, -1]),
  turn: StoredCount,
  phase: StoredUnoPhase,
  exposed: v.nullable(StoredCount),
  falseCatchers: v.array(StoredCount),
  sightings: v.array(StoredPublicMove),
  resigned: v.array(StoredCount),
  sheet: v.array(v.object({ winner: StoredCount, points: StoredCount })),
});

/** The schema of a classic Uno view that was sent as JSON. A card or hand that has not changed stays one object. */
export const StoredUnoView: v.GenericSchema<unknown, UnoView> = v.object({
  seat: v.nullable(StoredCount),
  table: memoized(
    v.object({
      ...Table.entries,
      rules: memoized(StoredUnoRules),
      names: memoized(Table.entries.names),
      discards: SharedPile,
      sightings: v.array(memoized(StoredPublicMove)),
      sheet: memoized(Table.entries.sheet),
    }),
  ),
  hand: SharedCards,
  drawnIndex: v.nullable(StoredCount),
  handSizes: v.array(StoredCount),
  drawPileSize: StoredCount,
});

/** The schema of a saved classic Uno game. Also checks that its seats exist and that it has exactly the 108 cards. */
export const StoredUno: v.GenericSchema<unknown, UnoState> = v.pipe(
  v.object({
    table: Table,
    hands: v.array(Cards),
    drawPile: Pile,
    drawn: v.nullable(StoredCard),
    evidence: v.nullable(v.object({ hand: Cards, bluff: v.boolean() })),
    random: StoredRandom,
  }),
  v.check((state) => isConsistent(state)),
);

function isConsistent({ table, hands, drawPile, evidence }: UnoState): boolean {
  const { phase, names, discards } = table;
  const challengeable = phase.kind === 'penalty' ? phase.challengeable : null;
  const seats = [
    table.turn,
    table.exposed ?? 0,
    challengeable ?? 0,
    ...table.falseCatchers,
    ...table.resigned,
    ...(phase.kind === 'over' ? (phase.winners ?? []) : []),
    ...table.sheet.map(({ winner }) => winner),
    ...table.sightings.map(({ seat }) => seat),
  ];
  return (
    hands.length === names.length &&
    seats.every((seat) => seat < names.length) &&
    !table.resigned.includes(table.turn) &&
    !discards.isEmpty() &&
    (table.color !== null || phase.kind === 'color' || phase.kind === 'over') &&
    (challengeable === null || evidence !== null) &&
    contentsOf([...hands.flat(), ...drawPile.toArray(), ...discards.toArray()]) === contentsOf(FULL_DECK)
  );
}

function contentsOf(cards: readonly Card[]): string {
  return cards
    .map(({ sortKey }) => sortKey)
    .sort()
    .join();
}
