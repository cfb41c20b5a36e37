import * as v from 'valibot';
import { StoredRandom } from '../../../core/random.ts';
import { Stack } from '../../../core/stack.ts';
import { memoized, StoredCount, StoredText } from '../../../core/stored.ts';
import { type Card, COLORS, otherSide, SharedCards, SharedPile, StoredCard } from '../card.ts';
import { DECKS } from './model/deck.ts';
import { StoredUnoRules } from './model/rule-sets.ts';
import { isInHand, TEAMS } from './model/seats.ts';
import type { UnoState } from './model/state.ts';
import { backsOf, StoredWholeCard } from './model/two-sided-card.ts';
import { StoredPublicMove, StoredUnoPhase, type UnoView } from './model/view.ts';

const Faces = v.array(StoredCard);
const Given = v.nullable(v.object({ to: StoredCount, cards: Faces }));
const WholeCards = v.array(StoredWholeCard);

function pileOf(cards: v.GenericSchema<unknown, Card[]>): v.GenericSchema<unknown, Stack<Card>> {
  return v.pipe(
    cards,
    v.transform((list) => Stack.of(list)),
  );
}

const Table = v.object({
  rules: StoredUnoRules,
  names: v.pipe(v.array(StoredText), v.minLength(2), v.maxLength(10)),
  side: v.picklist(['light', 'dark']),
  discards: pileOf(Faces),
  color: v.nullable(v.picklist(COLORS)),
  direction: v.picklist([1, -1]),
  turn: StoredCount,
  phase: StoredUnoPhase,
  exposed: v.nullable(StoredCount),
  falseCatchers: v.array(StoredCount),
  sightings: v.array(StoredPublicMove),
  resigned: v.array(StoredCount),
  knockedOut: v.array(StoredCount),
  sheet: v.array(v.object({ winner: StoredCount, points: StoredCount })),
});

/** The schema of an Uno view that was sent as JSON. A card or hand that has not changed stays one object. */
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
  given: memoized(Given),
  handSizes: v.array(StoredCount),
  drawPileSize: StoredCount,
  discardPileSize: StoredCount,
  setAsideSize: StoredCount,
  backs: v.array(SharedCards),
  drawPileBack: v.nullable(memoized(StoredCard)),
});

/** The schema of a saved Uno game. Also checks that its seats exist and that it has exactly the cards of its deck. */
export const StoredUno: v.GenericSchema<unknown, UnoState> = v.pipe(
  v.object({
    table: Table,
    hands: v.array(WholeCards),
    drawPile: pileOf(WholeCards),
    discardBacks: pileOf(Faces),
    buried: WholeCards,
    setAside: WholeCards,
    given: v.array(Given),
    drawn: v.nullable(StoredCard),
    evidence: v.nullable(v.object({ hand: Faces, bluff: v.boolean() })),
    random: StoredRandom,
  }),
  v.check((state) => isConsistent(state)),
);

function isConsistent({ table, hands, drawPile, discardBacks, buried, setAside, evidence }: UnoState): boolean {
  const { phase, names, discards, rules, side } = table;
  const deck = DECKS[rules.deck];
  const hidden = [...hands.flat(), ...drawPile.toArray(), ...buried, ...setAside];
  const challengeable = phase.kind === 'penalty' ? phase.challengeable : null;
  const seats = [
    table.turn,
    table.exposed ?? 0,
    challengeable ?? 0,
    ...table.falseCatchers,
    ...table.resigned,
    ...table.knockedOut,
    ...(phase.kind === 'over' ? (phase.winners ?? []) : []),
    ...table.sheet.map(({ winner }) => winner),
    ...table.sightings.map(({ seat }) => seat),
  ];
  return (
    hands.length === names.length &&
    seats.every((seat) => seat < names.length) &&
    isInHand(table, table.turn) &&
    (!rules.teams || names.length === TEAMS.flat().length) &&
    !discards.isEmpty() &&
    (table.color !== null || phase.kind === 'color' || phase.kind === 'over') &&
    (challengeable === null || evidence !== null) &&
    discardBacks.getSize() === (deck.dark.length === 0 ? 0 : discards.getSize()) &&
    contentsOf([...hidden, ...discards.toArray()]) === contentsOf(deck[side]) &&
    contentsOf([...backsOf(hidden), ...discardBacks.toArray()]) === contentsOf(deck[otherSide(side)])
  );
}

function contentsOf(cards: readonly Card[]): string {
  return cards
    .map(({ sortKey }) => sortKey)
    .sort()
    .join();
}
