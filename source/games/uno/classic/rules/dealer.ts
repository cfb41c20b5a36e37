import type { Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { Random, type RandomState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import { type Card, withCard } from '../../card.ts';
import type { UnoEvent } from '../model/events.ts';
import type { ChallengeEvidence, UnoState } from '../model/state.ts';
import type { PublicMove, UnoTable } from '../model/view.ts';

/** The length of Uno's move history: enough for a bot to recall a few rounds of ten players, yet small to save. */
const MOVES_KEPT = 48;

/** A mutable copy of an Uno state that the rules update during one action. The original is not changed. */
export class Dealer {
  readonly table: { -readonly [Key in keyof UnoTable]: UnoTable[Key] };
  readonly events: UnoEvent[] = [];
  hands: (readonly Card[])[];
  drawPile: Stack<Card>;
  drawn: Card | null;
  evidence: ChallengeEvidence | null;
  private random: RandomState;

  constructor(state: UnoState) {
    this.table = { ...state.table };
    this.hands = [...state.hands];
    this.drawPile = state.drawPile;
    this.drawn = state.drawn;
    this.evidence = state.evidence;
    this.random = state.random;
  }

  /** Replaces the draw pile with the given cards, shuffled. */
  makeDrawPile(cards: readonly Card[]): void {
    const random = new Random(this.random);
    this.drawPile = Stack.of(random.shuffle(cards));
    this.random = random.state;
  }

  /** Takes the top card of the draw pile, first refilling an empty pile from the discards. Null if no card is left. */
  takeCard(): Card | null {
    const { discards } = this.table;
    if (this.drawPile.isEmpty() && discards.getSize() > 1) {
      this.makeDrawPile(discards.pop().toArray());
      this.table.discards = Stack.of([discards.peek()]);
      this.events.push({ type: 'reshuffled' });
    }
    if (this.drawPile.isEmpty()) return null;
    const card = this.drawPile.peek();
    this.drawPile = this.drawPile.pop();
    return card;
  }

  /** Deals cards to a seat until the `isEnough` callback returns true or the cards run out. Returns the cards dealt. */
  dealUntil(seat: number, isEnough: (card: Card, count: number) => boolean): Card[] {
    const cards: Card[] = [];
    for (let card = this.takeCard(); card !== null; card = this.takeCard()) {
      cards.push(card);
      this.hands[seat] = withCard(at(this.hands, seat), card);
      if (this.table.exposed === seat) this.table.exposed = null;
      if (isEnough(card, cards.length)) break;
    }
    return cards;
  }

  /** Makes a seat draw a number of penalty cards. */
  dealPenalty(seat: number, penalty: number): void {
    const cards = this.dealUntil(seat, (_card, count) => count === penalty);
    this.recordMove({ kind: 'penalised', seat, count: cards.length });
    this.announceDraw('penalised', seat, cards);
  }

  /** Emits the events for a draw: a public one with the number of cards, and a private one with the cards. */
  announceDraw(type: 'drew' | 'penalised', seat: number, cards: readonly Card[]): void {
    this.events.push({ type, seat, count: cards.length });
    if (cards.length > 0) this.events.push({ type: 'received', only: seat, cards });
  }

  /** Appends a move to the public history, dropping the oldest move if the history is full. */
  recordMove(move: PublicMove): void {
    const sightings = this.table.sightings.slice(1 - MOVES_KEPT);
    sightings.push(move);
    this.table.sightings = sightings;
  }

  /** Returns the new state, and the events emitted during the action. */
  finish(): Step<UnoState, UnoEvent> {
    const { table, hands, drawPile, drawn, evidence, random } = this;
    return { state: { table, hands, drawPile, drawn, evidence, random }, events: this.events };
  }
}
