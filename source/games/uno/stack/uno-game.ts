import type { Step } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { Random, type RandomState, seedState } from '../../../core/random.ts';
import { ok, type Result } from '../../../core/result.ts';
import { Stack } from '../../../core/stack.ts';
import { type Card, withCard } from '../card.ts';
import type { UnoStackEvent } from './events.ts';
import { checkUnoStackAction, DECK, stackAfter, type UnoStackAction } from './rules.ts';

const HAND_SIZE = 5;

/** A game of Uno Stack at one moment. It never changes: a move gives another game. */
export class UnoGame {
  readonly hand: readonly Card[];
  readonly stack: Stack<Card>;
  /** The endless deck is its generator. Only drawing advances it, so the seed fixes its order. */
  readonly deck: RandomState;
  readonly drawn: number;
  readonly played: number;
  readonly hasResigned: boolean;
  /** Whether the limit on moves gave the game up for its player. */
  readonly isCalledOff: boolean;

  constructor(
    fields: Pick<UnoGame, 'hand' | 'stack' | 'deck' | 'drawn' | 'played'> &
      Partial<Pick<UnoGame, 'hasResigned' | 'isCalledOff'>>,
  ) {
    this.hand = fields.hand;
    this.stack = fields.stack;
    this.deck = fields.deck;
    this.drawn = fields.drawn;
    this.played = fields.played;
    this.hasResigned = fields.hasResigned ?? false;
    this.isCalledOff = fields.isCalledOff ?? false;
  }

  /** Turns one card to start the stack, and deals the hand. */
  static deal(seed: string): Step<UnoGame, UnoStackEvent> {
    const random = new Random(seedState(seed));
    const top = random.pick(DECK);
    let hand: Card[] = [];
    while (hand.length < HAND_SIZE) hand = withCard(hand, random.pick(DECK));
    const state = new UnoGame({ hand, stack: Stack.of([top]), deck: random.state, drawn: 0, played: 0 });
    return { state, events: [{ type: 'dealt', hand, top }] };
  }

  /** The next card of the deck, and the game once it has been drawn. */
  getNewCard(): { readonly card: Card; readonly game: UnoGame } {
    const random = new Random(this.deck);
    const card = random.pick(DECK);
    const hand = withCard(this.hand, card);
    return { card, game: new UnoGame({ ...this, hand, deck: random.state, drawn: this.drawn + 1 }) };
  }

  /** Whether a move is allowed. */
  checkMove(move: UnoStackAction): Result {
    return checkUnoStackAction(this, move);
  }

  /** The game once it has been called off, which leaves it without a score. */
  callOff(): Result<Step<UnoGame, UnoStackEvent>> {
    const allowed = this.checkMove({ type: 'resign' });
    const state = new UnoGame({ ...this, hasResigned: true, isCalledOff: true });
    return allowed.ok ? ok({ state, events: [{ type: 'called-off' }] }) : allowed;
  }

  /** The game after a move and what happened, or the reason why the move is refused. */
  makeMove(move: UnoStackAction): Result<Step<UnoGame, UnoStackEvent>> {
    const allowed = this.checkMove(move);
    if (!allowed.ok) return allowed;
    if (move.type === 'resign')
      return ok({ state: new UnoGame({ ...this, hasResigned: true }), events: [{ type: 'gave-up' }] });
    if (move.type !== 'play') {
      const { card, game } = this.getNewCard();
      return ok({ state: game, events: [{ type: 'drew', card }] });
    }
    const card = at(this.hand, move.index);
    const hand = this.hand.toSpliced(move.index, 1);
    const stack = stackAfter(card, this.stack);
    const events: UnoStackEvent[] = [{ type: 'played', card, top: stack.peek() }];
    if (hand.length === 0) events.push({ type: 'won', drawn: this.drawn });
    return ok({ state: new UnoGame({ ...this, hand, stack, played: this.played + 1 }), events });
  }
}
