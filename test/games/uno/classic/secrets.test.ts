import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { seedState } from '../../../../source/core/random.ts';
import { Stack } from '../../../../source/core/stack.ts';
import { unoClassic } from '../../../../source/games/uno/classic/game.ts';
import { FULL_DECK } from '../../../../source/games/uno/classic/model/deck.ts';
import { starterFor, unwrap } from '../../../support/games.ts';
import { randomPlay } from '../../../support/test-game.ts';

const bySortKey = (a, b) => a.sortKey - b.sortKey;
const census = (cards) => String(cards.toSorted(bySortKey).map(({ sortKey }) => sortKey));
const eventsFor = (seat, events) => events.filter(({ only }) => only === undefined || only === seat);

/** Returns the same move in a copy of the state where every card hidden from the watcher has been dealt again. */
function twinOf({ before, seat, action, random }, watcher) {
  const played = action.type === 'play' && seat !== watcher ? [before.hands[seat][action.index]] : [];
  const unseen = before.hands.map((hand, owner) => {
    if (owner === watcher) return [];
    return owner === seat && played.length > 0 ? hand.toSpliced(action.index, 1) : hand;
  });
  const pool = random.shuffle([...unseen.flat(), ...before.drawPile.toArray()]);
  const hands = unseen.map((cards, owner) =>
    owner === watcher
      ? before.hands[owner]
      : [...pool.splice(0, cards.length), ...(owner === seat ? played : [])].sort(bySortKey),
  );
  const state = {
    table: before.table,
    hands,
    drawPile: Stack.of(pool),
    drawn: seat === watcher ? before.drawn : before.drawn && (played[0] ?? hands[seat][0]),
    evidence: before.evidence && { hand: pool.slice(0, 3), bluff: !before.evidence.bluff },
    random: seedState('twin'),
  };
  const index = hands[seat].findLastIndex(({ sortKey }) => sortKey === played[0]?.sortKey);
  return { state, action: played.length > 0 ? { ...action, index } : action };
}

/** Returns whether the rules require a move to reveal something about the hidden cards to the watcher. */
function reveals({ events, state }, watcher) {
  return events.some(
    (event) =>
      event.only === watcher ||
      ['scored', 'challenged', 'rotated'].includes(event.type) ||
      (event.type === 'swapped' && [event.seat, event.other].includes(watcher)) ||
      (event.type === 'drew' && state.table.rules.drawToMatch),
  );
}

function seenBy(seat, { state, events }) {
  const view = unoClassic.rules.view(state, seat);
  const eventsOf = eventsFor(seat, events).map((event) => [event, unoClassic.text.narrate(event, view)]);
  return JSON.stringify([
    view,
    unoClassic.codec.toJsonView(view),
    unoClassic.rules.choices(view),
    unoClassic.rules.status(state),
    eventsOf,
  ]);
}

describe.each([
  [2, ''],
  [10, ''],
  [3, 'stacking'],
  [4, 'seven-zero'],
  [3, 'draw-to-match'],
  [2, 'no-challenge'],
  [4, 'jump-in'],
  [5, 'stacking,seven-zero,draw-to-match,no-challenge'],
])('random play among %i with house rules "%s"', (players, house) => {
  const start = starterFor(unoClassic, { players, options: { 'house-rules': house, points: '500' } });
  // The random players usually play a card when they can, so that the test also reaches the end of a hand.
  const choose = (choices, _view, random) => (random.below(3) > 0 ? choices[0] : random.pick(choices));
  const steps = [...randomPlay(unoClassic, start(house).state, { seed: house, moves: 200, choose })];

  test('keeps all 108 cards', () => {
    const handSizes = steps.map(({ state }) =>
      census([...state.hands.flat(), ...state.drawPile.toArray(), ...state.table.discards.toArray()]),
    );
    expect(new Set(handSizes)).toEqual(new Set([census(FULL_DECK)]));
  });

  test('gives a seat or spectator the same views and events whatever the hidden cards are', () => {
    let compared = 0;
    for (const step of steps) {
      const watcher = step.random.pick([null, ...range(players)]);
      const twin = twinOf(step, watcher);
      expect(seenBy(watcher, { state: twin.state, events: [] })).toBe(
        seenBy(watcher, { state: step.before, events: [] }),
      );
      if (reveals(step, watcher)) continue;
      expect(seenBy(watcher, unwrap(unoClassic.rules.apply(twin.state, step.seat, twin.action)))).toBe(
        seenBy(watcher, step),
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(steps.length / 2);
  });

  test('names a card publicly only when it is face up, and otherwise to the seat that drew or challenged', () => {
    const naming = steps.flatMap((step) =>
      step.events.filter((event) => JSON.stringify(event).includes('"value"')).map((event) => ({ ...step, event })),
    );
    for (const { event, events, seat } of naming) {
      const drawer = events[events.indexOf(event) - 1]?.seat;
      expect([event.type, event.only]).toBeOneOf([
        ['played', undefined],
        ['dealt', undefined],
        ...(events.some(({ type }) => type === 'scored') ? [['revealed', undefined]] : []),
        ['received', drawer],
        ['shown', seat],
      ]);
    }
    expect(naming.map(({ event }) => event.type)).toContain('received');
  });
});
