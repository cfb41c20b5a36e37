import * as v from 'valibot';
import type { Game } from '../../../core/game/game.ts';
import { waitingFor } from '../../../core/game/outcome.ts';
import { StoredRandom } from '../../../core/random.ts';
import { ok, refuse } from '../../../core/result.ts';
import { Stack } from '../../../core/stack.ts';
import { StoredCount, validate } from '../../../core/stored.ts';
import { formatCount } from '../../../core/text.ts';
import { SharedCards, SharedPile, StoredCard } from '../card.ts';
import { narrateUnoStack, StoredUnoStackEvent, type UnoStackEvent } from './events.ts';
import { unoStackPlain } from './plain.ts';
import {
  DECK,
  formatUnoStackAction,
  parseUnoStackAction,
  type UnoStackAction,
  type UnoStackView,
  unoStackChoices,
} from './rules.ts';
import { UnoGame } from './uno-game.ts';

const DeckCard = v.pipe(
  StoredCard,
  v.check((card) => DECK.some(({ sortKey }) => sortKey === card.sortKey)),
);

const StoredGame = v.pipe(
  v.object({
    hand: v.array(DeckCard),
    stack: v.pipe(v.array(DeckCard), v.nonEmpty()),
    deck: StoredRandom,
    drawn: StoredCount,
    played: StoredCount,
    hasResigned: v.boolean(),
    isCalledOff: v.boolean(),
  }),
  v.transform((fields) => new UnoGame({ ...fields, stack: Stack.of(fields.stack) })),
);

const StoredView = v.object({
  seat: v.nullable(StoredCount),
  hand: SharedCards,
  stack: SharedPile,
  drawn: StoredCount,
  played: StoredCount,
  hasResigned: v.boolean(),
});

/** Uno Stack: a solitaire. */
export const unoStack: Game<UnoGame, UnoStackView, UnoStackAction, UnoStackEvent, 'uno-stack'> = {
  id: 'uno-stack',
  subcommand: 'uno',
  variant: 'stack',
  title: 'Uno Stack',
  summary: 'A puzzle for one: empty your hand in as few draws as you can.',
  seats: { min: 1, max: 1 },
  options: [],

  rules: {
    prepare: () => ok(UnoGame.deal),
    apply: (game, seat, action) => (seat === 0 ? game.makeMove(action) : refuse('it is not your turn')),
    callOff: (game) => game.callOff(),
    status: ({ hand, hasResigned, isCalledOff }) =>
      hand.length > 0 && !hasResigned
        ? waitingFor(0)
        : { toAct: null, winners: hasResigned ? [] : [0], calledOff: isCalledOff },
    view: ({ hand, stack, drawn, played, hasResigned }, seat) => ({
      seat,
      hand,
      stack,
      drawn,
      played,
      hasResigned,
    }),
    choices: unoStackChoices,
    standings: ({ drawn, hasResigned }) => [
      { seat: 0, points: drawn, text: hasResigned ? 'gave up' : formatCount(drawn, 'draw') },
    ],
  },
  text: {
    manual: () => [
      'Empty your hand. Your score is the number of cards that you drew, and fewer is better. Par is the fewest draws that could have done it.',
      'Play a card that matches the top of the stack in colour or value. A Wild goes on anything, and keeps its printed colour.',
      'Remove and Bottom must match too, and are not put on the stack. Remove takes the top card off, unless it is the only one. Bottom leaves only the bottom card.',
      'You may always draw. The deck is endless, and its order does not depend on what you play.',
    ],
    usage: ['--daily'],
    goal: () => 'Empty your hand in as few draws as you can.',
    narrate: narrateUnoStack,
    explainsCallOff: ({ type }) => type === 'called-off',
    progress: ({ hand, drawn }) => `${formatCount(hand.length, 'card')} left, ${drawn} drawn`,
    plain: unoStackPlain,
  },
  codec: {
    parseAction: parseUnoStackAction,
    formatAction: formatUnoStackAction,
    toJsonView: ({ hand, stack, drawn, played }) => ({ hand, stack: stack.toArray(), drawn, played, houseRules: [] }),
    restore: (stored) => validate(StoredGame, stored),
    restoreView: (stored) => validate(StoredView, stored),
    restoreEvent: (stored) => validate(StoredUnoStackEvent, stored),
  },
};
