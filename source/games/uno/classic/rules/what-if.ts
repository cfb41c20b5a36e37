import { at } from '../../../../core/lists.ts';
import type { Random } from '../../../../core/random.ts';
import { deriveState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import { type Card, otherSide, sortCards } from '../../card.ts';
import type { UnoAction } from '../model/actions.ts';
import { DECKS } from '../model/deck.ts';
import { type UnoState, viewOf } from '../model/state.ts';
import { withBacks } from '../model/two-sided-card.ts';
import type { UnoTable, UnoView } from '../model/view.ts';
import { applyUno } from './reducer.ts';

/** A game that agrees with all that one player can see, and whose hidden cards are a guess. It is immutable. */
export class ImaginedGame {
  private constructor(private readonly state: UnoState) {}

  /** Deals at random the cards that a view does not show. The view must be of a turn in which no challenge is open. */
  static from(view: UnoView, random: Random): ImaginedGame {
    const { table, seat, hand, handSizes, drawnIndex, drawPileBack } = view;
    const deck = DECKS[table.rules.deck];
    const discards = table.discards.toArray();
    const nextBack = drawPileBack === null ? [] : [drawPileBack];
    const fronts = random.shuffle(without(deck[table.side], [...hand, ...discards]));
    const backs = random.shuffle(without(deck[otherSide(table.side)], [...view.backs.flat(), ...nextBack]));
    const deal = (cards: readonly Card[], seen: readonly Card[] = []): Card[] =>
      withBacks(cards, [...backs.splice(0, cards.length - seen.length), ...seen]);
    const hands = handSizes.map((size, owner) =>
      owner === seat ? deal(hand) : sortCards(deal(fronts.splice(0, size), at(view.backs, owner))),
    );
    return new ImaginedGame({
      table,
      hands,
      discardBacks: Stack.of(backs.splice(0, discards.length)),
      buried: deal(fronts.splice(0, view.discardPileSize - discards.length)),
      setAside: deal(fronts.splice(0, view.setAsideSize)),
      drawPile: Stack.of(deal(fronts, nextBack)),
      given: [],
      drawn: seat === null || drawnIndex === null ? null : at(at(hands, seat), drawnIndex),
      evidence: null,
      random: deriveState(random.state, 0),
    });
  }

  /** What every player can see. */
  get table(): UnoTable {
    return this.state.table;
  }

  /** Returns what the player whose turn it is can see. */
  view(): UnoView {
    return viewOf(this.state, this.table.turn);
  }

  /** Returns the game after a legal action of the player whose turn it is. */
  after(action: UnoAction): ImaginedGame {
    const step = applyUno(this.state, this.table.turn, action);
    if (!step.ok) throw new Error(`An imagined move was refused: ${step.reason}`);
    return new ImaginedGame(step.value.state);
  }
}

/** Returns a deck's faces without one copy of each of some cards. */
function without(faces: readonly Card[], cards: readonly Card[]): Card[] {
  const counts = new Map<number, number>();
  for (const { sortKey } of cards) counts.set(sortKey, (counts.get(sortKey) ?? 0) + 1);
  return faces.filter(({ sortKey }) => {
    const count = counts.get(sortKey) ?? 0;
    counts.set(sortKey, count - 1);
    return count <= 0;
  });
}
