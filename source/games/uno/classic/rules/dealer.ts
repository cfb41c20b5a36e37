import type { Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { Random, type RandomState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import { type Card, withCard } from '../../card.ts';
import type { UnoEvent } from '../model/events.ts';
import type { Evidence, UnoState } from '../model/state.ts';
import type { PublicMove, UnoTable } from '../model/view.ts';

/** Enough for a bot to remember a few rounds of a full table, while a save stays small. */
const MOVES_KEPT = 48;

/** A working copy of a state that moves cards about during one action. The state that it came from is untouched. */
export class Dealer {
  readonly table: { -readonly [Key in keyof UnoTable]: UnoTable[Key] };
  readonly events: UnoEvent[] = [];
  hands: (readonly Card[])[];
  drawPile: Stack<Card>;
  drawn: Card | null;
  evidence: Evidence | null;
  private random: RandomState;

  constructor(state: UnoState) {
    this.table = { ...state.table };
    this.hands = [...state.hands];
    this.drawPile = state.drawPile;
    this.drawn = state.drawn;
    this.evidence = state.evidence;
    this.random = state.random;
  }

  /** Makes these cards the draw pile, in a random order. */
  shuffleIn(cards: readonly Card[]): void {
    const random = new Random(this.random);
    this.drawPile = Stack.of(random.shuffle(cards));
    this.random = random.state;
  }

  /** Takes the top card of the draw pile, which is first refilled from the discards if empty. Null if both are spent. */
  take(): Card | null {
    const { discards } = this.table;
    if (this.drawPile.isEmpty() && discards.getSize() > 1) {
      this.shuffleIn(discards.pop().toArray());
      this.table.discards = Stack.of([discards.peek()]);
      this.events.push({ type: 'reshuffled' });
    }
    if (this.drawPile.isEmpty()) return null;
    const card = this.drawPile.peek();
    this.drawPile = this.drawPile.pop();
    return card;
  }

  /** Deals a seat cards until `isEnough` says so or none are left, and returns them. */
  give(seat: number, isEnough: (card: Card, count: number) => boolean): Card[] {
    const cards: Card[] = [];
    for (let card = this.take(); card !== null; card = this.take()) {
      cards.push(card);
      this.hands[seat] = withCard(at(this.hands, seat), card);
      if (this.table.exposed === seat) this.table.exposed = null;
      if (isEnough(card, cards.length)) break;
    }
    return cards;
  }

  /** Makes a seat draw a penalty. */
  penalise(seat: number, penalty: number): void {
    const cards = this.give(seat, (_card, count) => count === penalty);
    this.recordMove({ kind: 'penalised', seat, count: cards.length });
    this.announceDraw('penalised', seat, cards);
  }

  /** Tells the table how many cards a seat drew, and that seat alone which ones. */
  announceDraw(type: 'drew' | 'penalised', seat: number, cards: readonly Card[]): void {
    this.events.push({ type, seat, count: cards.length });
    if (cards.length > 0) this.events.push({ type: 'received', only: seat, cards });
  }

  /** Adds a move to what the whole table remembers. */
  recordMove(move: PublicMove): void {
    const sightings = this.table.sightings.slice(1 - MOVES_KEPT);
    sightings.push(move);
    this.table.sightings = sightings;
  }

  /** The new state, and what happened. */
  finish(): Step<UnoState, UnoEvent> {
    const { table, hands, drawPile, drawn, evidence, random } = this;
    return { state: { table, hands, drawPile, drawn, evidence, random }, events: this.events };
  }
}
