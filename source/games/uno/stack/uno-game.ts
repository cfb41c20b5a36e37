import type { Step } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { Random, type RandomState, seedState } from '../../../core/random.ts';
import { ok, type Result } from '../../../core/result.ts';
import { Stack } from '../../../core/stack.ts';
import { type Card, withCard } from '../card.ts';
import type { UnoStackEvent } from './events.ts';
import { checkUnoStackAction, DECK, stackAfter, type UnoStackAction } from './rules.ts';

const HAND_SIZE = 5;

/** The immutable state of a game of Uno Stack. Each move returns a new instance. */
export class UnoGame {
  readonly hand: readonly Card[];
  readonly stack: Stack<Card>;
  /** The random generator that acts as the endless deck. Only draws advance it, so the seed fixes the card order. */
  readonly deck: RandomState;
  readonly drawn: number;
  readonly played: number;
  readonly hasResigned: boolean;
  /** Whether the game was ended automatically because it reached the limit on moves. */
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

  /** Starts a game from a seed: turns up one card to begin the stack, and deals the hand. */
  static deal(seed: string): Step<UnoGame, UnoStackEvent> {
    const random = new Random(seedState(seed));
    const top = random.pick(DECK);
    let hand: Card[] = [];
    while (hand.length < HAND_SIZE) hand = withCard(hand, random.pick(DECK));
    const state = new UnoGame({ hand, stack: Stack.of([top]), deck: random.state, drawn: 0, played: 0 });
    return { state, events: [{ type: 'dealt', hand, top }] };
  }

  /** Draws the next card from the deck, and returns that card with the resulting game. */
  getNewCard(): { readonly card: Card; readonly game: UnoGame } {
    const random = new Random(this.deck);
    const card = random.pick(DECK);
    const hand = withCard(this.hand, card);
    return { card, game: new UnoGame({ ...this, hand, deck: random.state, drawn: this.drawn + 1 }) };
  }

  /** Checks whether an action is legal, and returns the reason if not. */
  checkMove(action: UnoStackAction): Result {
    return checkUnoStackAction(this, action);
  }

  /** Ends the solitaire without a score, because it has reached the maximum number of moves allowed in a game. */
  callOff(): Result<Step<UnoGame, UnoStackEvent>> {
    const allowed = this.checkMove({ type: 'resign' });
    const state = new UnoGame({ ...this, hasResigned: true, isCalledOff: true });
    return allowed.ok ? ok({ state, events: [{ type: 'called-off' }] }) : allowed;
  }

  /** Applies an action. Returns the next game and its events, or the reason why the action is illegal. */
  makeMove(action: UnoStackAction): Result<Step<UnoGame, UnoStackEvent>> {
    const allowed = this.checkMove(action);
    if (!allowed.ok) return allowed;
    if (action.type === 'resign')
      return ok({ state: new UnoGame({ ...this, hasResigned: true }), events: [{ type: 'gave-up' }] });
    if (action.type !== 'play') {
      const { card, game } = this.getNewCard();
      return ok({ state: game, events: [{ type: 'drew', card }] });
    }
    const card = at(this.hand, action.index);
    const hand = this.hand.toSpliced(action.index, 1);
    const stack = stackAfter(card, this.stack);
    const events: UnoStackEvent[] = [{ type: 'played', card, top: stack.peek() }];
    if (hand.length === 0) events.push({ type: 'won', drawn: this.drawn });
    return ok({ state: new UnoGame({ ...this, hand, stack, played: this.played + 1 }), events });
  }
}
