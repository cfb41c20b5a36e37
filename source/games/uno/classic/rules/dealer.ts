import type { Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { Random, type RandomState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import { type Card, withCard } from '../../card.ts';
import type { UnoEvent } from '../model/events.ts';
import type { ChallengeEvidence, UnoState } from '../model/state.ts';
import { frontOf, TwoSidedCard, turnedOver, withBacks } from '../model/two-sided-card.ts';
import type { PublicMove, UnoTable } from '../model/view.ts';

/** The length of Uno's move history: enough for a bot to recall a few rounds of ten players, yet small to save. */
const MOVES_KEPT = 48;

/** A mutable copy of an Uno state that the rules update during one action. The original is not changed. */
export class Dealer {
  readonly table: { -readonly [Key in keyof UnoTable]: UnoTable[Key] };
  readonly events: UnoEvent[] = [];
  hands: (readonly Card[])[];
  drawPile: Stack<Card>;
  setAside: readonly Card[];
  given: UnoState['given'];
  drawn: Card | null;
  evidence: ChallengeEvidence | null;
  private discardBacks: Stack<Card>;
  private buried: readonly Card[];
  private random: RandomState;

  constructor(state: UnoState) {
    this.table = { ...state.table };
    this.hands = [...state.hands];
    this.drawPile = state.drawPile;
    this.discardBacks = state.discardBacks;
    this.buried = state.buried;
    this.setAside = state.setAside;
    this.given = state.given;
    this.drawn = state.drawn;
    this.evidence = state.evidence;
    this.random = state.random;
  }

  /** Returns a shuffled copy of some cards. */
  shuffle(cards: readonly Card[]): Card[] {
    const random = new Random(this.random);
    const shuffled = random.shuffle(cards);
    this.random = random.state;
    return shuffled;
  }

  /** Replaces the draw pile with the given cards, shuffled. */
  makeDrawPile(cards: readonly Card[]): void {
    this.drawPile = Stack.of(this.shuffle(cards));
  }

  /** Puts cards on the discard pile, in order. */
  discard(...cards: Card[]): void {
    for (const card of cards) {
      this.table.discards = this.table.discards.push(frontOf(card));
      if (card instanceof TwoSidedCard) this.discardBacks = this.discardBacks.push(card.back);
    }
  }

  /** Empties the discard pile, and returns its cards from bottom to top. */
  takeDiscards(): Card[] {
    const cards = [...this.buried, ...withBacks(this.table.discards.toArray(), this.discardBacks.toArray())];
    this.table.discards = Stack.of([]);
    this.discardBacks = Stack.of([]);
    this.buried = [];
    return cards;
  }

  /** Turns the discard pile over, which shows only the card that comes to the top. */
  turnDiscardsOver(): void {
    const cards = turnedOver(this.takeDiscards());
    this.discard(...cards.splice(-1));
    this.buried = cards;
  }

  /** Takes the top card of the draw pile, first refilling an empty pile from the discards. Null if no card is left. */
  takeCard(): Card | null {
    if (this.drawPile.isEmpty() && this.table.discards.getSize() + this.buried.length + this.setAside.length > 1) {
      const discards = this.takeDiscards();
      this.discard(...discards.splice(-1));
      this.makeDrawPile([...discards, ...this.setAside]);
      this.setAside = [];
      this.events.push({ type: 'reshuffled' });
    }
    if (this.drawPile.isEmpty()) return null;
    const card = this.drawPile.peek();
    this.drawPile = this.drawPile.pop();
    return card;
  }

  /** Deals to a seat until it has had enough, reaches the limit on cards or finds none. Returns the faces dealt. */
  dealUntil(seat: number, isEnough: (card: Card, count: number) => boolean): Card[] {
    const cards: Card[] = [];
    for (let card = this.takeCard(); card !== null; card = this.takeCard()) {
      cards.push(frontOf(card));
      this.hands[seat] = withCard(at(this.hands, seat), card);
      if (this.table.exposed === seat) this.table.exposed = null;
      if (isEnough(card, cards.length) || this.isAtLimit(seat)) break;
    }
    return cards;
  }

  /** Returns whether a seat holds so many cards that it is knocked out. */
  isAtLimit(seat: number): boolean {
    return at(this.hands, seat).length === this.table.rules.knockoutAt;
  }

  /** Appends a move to the public history, dropping the oldest move if the history is full. */
  recordMove(move: PublicMove): void {
    const sightings = this.table.sightings.slice(1 - MOVES_KEPT);
    sightings.push(move);
    this.table.sightings = sightings;
  }

  /** Returns the new state, and the events emitted during the action. */
  finish(): Step<UnoState, UnoEvent> {
    const { table, hands, drawPile, discardBacks, buried, setAside, given, drawn, evidence, random } = this;
    return {
      state: { table, hands, drawPile, discardBacks, buried, setAside, given, drawn, evidence, random },
      events: this.events,
    };
  }
}
