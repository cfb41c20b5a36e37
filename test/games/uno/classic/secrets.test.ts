import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { seedState } from '../../../../source/core/random.ts';
import { Stack } from '../../../../source/core/stack.ts';
import { otherSide, sortCards } from '../../../../source/games/uno/card.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../../../../source/games/uno/classic/game.ts';
import { DECKS } from '../../../../source/games/uno/classic/model/deck.ts';
import { backsOf, frontOf, withBacks } from '../../../../source/games/uno/classic/model/two-sided-card.ts';
import { starterFor, unwrap } from '../../../support/games.ts';
import { randomPlay } from '../../../support/test-game.ts';

const census = (cards) => String(sortCards(cards).map(({ sortKey }) => sortKey));
const eventsFor = (seat, events) => events.filter(({ only }) => only === undefined || only === seat);

/** Returns the same move in a copy of the state where every face hidden from the watcher has been dealt again. */
function twinOf({ before, seat, action, random }, watcher) {
  const played = action.type === 'play' && seat !== watcher ? before.hands[seat][action.index] : null;
  const pile = before.drawPile.toArray();
  const groups = [...before.hands, pile, before.buried, before.setAside];
  const showsFront = (card, group) => group === watcher || card === played;
  const showsBack = (card, group) =>
    card === pile.at(-1) || (watcher !== null && group !== watcher && group < before.hands.length);
  const hidden = (shows) => groups.flatMap((cards, group) => cards.filter((card) => !shows(card, group)));
  const fronts = random.shuffle(hidden(showsFront).map(frontOf));
  const backs = random.shuffle([...backsOf(hidden(showsBack)), ...before.discardBacks.toArray()]);
  const dealt = groups.map((cards, group) =>
    cards.flatMap((card) =>
      withBacks(
        [showsFront(card, group) ? card : fronts.pop()],
        showsBack(card, group) ? backsOf([card]) : backs.splice(0, 1),
      ),
    ),
  );
  const hands = dealt.slice(0, -3).map(sortCards);
  const state = {
    table: before.table,
    hands,
    drawPile: Stack.of(dealt.at(-3)),
    buried: dealt.at(-2),
    discardBacks: Stack.of(backs),
    setAside: dealt.at(-1),
    given: before.given,
    drawn: seat === watcher ? before.drawn : before.drawn && frontOf(played ?? hands[seat][0]),
    evidence: before.evidence && { hand: pile.slice(0, 3).map(frontOf), bluff: !before.evidence.bluff },
    random: seedState('twin'),
  };
  // A drawn card is the last of its kind in the hand, and the backs tell which of two identical cards was played.
  const twin = played && dealt[seat][action.index];
  const others = hands[seat].filter((card) => card !== twin);
  if (twin) hands[seat] = sortCards([...others, twin]);
  return { state, action: twin ? { ...action, index: hands[seat].indexOf(twin) } : action };
}

/** Returns whether the rules require a move to reveal something about the hidden cards to the watcher. */
function reveals({ events, state }, watcher) {
  const { rules } = state.table;
  return events.some(
    (event) =>
      event.only === watcher ||
      ['scored', 'challenged', 'rotated', 'flipped', 'turned'].includes(event.type) ||
      event.card?.value === 'discard-all' ||
      (event.type === 'swapped' && [event.seat, event.other].includes(watcher)) ||
      (event.type === 'drew' && rules.drawToMatch) ||
      // A draw in Flip uncovers the back of the next card.
      (['drew', 'penalised'].includes(event.type) && rules.deck === 'flip'),
  );
}

function seenBy(game, seat, { state, events }) {
  const view = game.rules.view(state, seat);
  const eventsOf = eventsFor(seat, events).map((event) => [event, game.text.narrate(event, view)]);
  return JSON.stringify([
    view,
    game.codec.toJsonView(view),
    game.rules.choices(view),
    game.rules.status(state),
    eventsOf,
  ]);
}

describe.each(
  [
    [unoClassic, 108, 2, ''],
    [unoClassic, 108, 10, ''],
    [unoClassic, 108, 3, 'stacking'],
    [unoClassic, 108, 4, 'seven-zero'],
    [unoClassic, 108, 3, 'draw-to-match'],
    [unoClassic, 108, 2, 'no-challenge'],
    [unoClassic, 108, 4, 'jump-in'],
    [unoClassic, 108, 5, 'stacking,seven-zero,draw-to-match,no-challenge'],
    [unoClassic, 108, 4, 'stack-any', 'on'],
    [unoFlip, 112, 2, ''],
    [unoFlip, 112, 10, ''],
    [unoFlip, 112, 4, 'stack-any,jump-in', 'on'],
    [unoFlip, 112, 3, 'seven-zero,no-challenge'],
    [unoNoMercy, 168, 2, ''],
    [unoNoMercy, 168, 6, ''],
  ].map(([game, size, players, house, teams = '']) => ({ game, size, players, house, teams })),
)('random play of $game.id among $players with house rules $house', ({ game, size, players, house, teams }) => {
  const start = starterFor(game, { players, options: { 'house-rules': house, points: '5000', teams } });
  // The random players usually play a card when they can, so that the test also reaches the end of a hand.
  const choose = (choices, _view, random) => (random.below(3) > 0 ? choices[0] : random.pick(choices));
  const moves = game === unoClassic ? 200 : 400;
  const steps = [...randomPlay(game, start(house).state, { seed: house, moves, choose })];

  test(`keeps all ${size} cards, with both of their faces`, () => {
    const deck = DECKS[game.variant];
    for (const { state } of steps) {
      const { side, discards } = state.table;
      const hidden = [...state.hands.flat(), ...state.drawPile.toArray(), ...state.buried, ...state.setAside];
      expect(hidden.length + discards.getSize()).toBe(size);
      expect(census([...hidden, ...discards.toArray()])).toBe(census(deck[side]));
      expect(census([...backsOf(hidden), ...state.discardBacks.toArray()])).toBe(census(deck[otherSide(side)]));
    }
  });

  test('gives a seat or spectator the same views and events whatever the hidden faces are', () => {
    let compared = 0;
    for (const step of steps) {
      const watcher = step.random.pick([null, ...range(players)]);
      const twin = twinOf(step, watcher);
      expect(seenBy(game, watcher, { state: twin.state, events: [] })).toBe(
        seenBy(game, watcher, { state: step.before, events: [] }),
      );
      if (reveals(step, watcher)) continue;
      expect(seenBy(game, watcher, unwrap(game.rules.apply(twin.state, step.seat, twin.action)))).toBe(
        seenBy(game, watcher, step),
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(steps.length / 3);
  });

  test('names a card publicly only when it is face up, and otherwise to the seat that drew or challenged', () => {
    const naming = steps.flatMap((step) =>
      step.events.filter((event) => JSON.stringify(event).includes('"value"')).map((event) => ({ ...step, event })),
    );
    for (const { event, events, seat } of naming) {
      const drawer = events[events.indexOf(event) - 1]?.seat;
      expect([event.type, event.only]).toBeOneOf([
        ...['played', 'dealt', 'flipped', 'shed', 'turned'].map((type) => [type, undefined]),
        ...(events.some(({ type }) => type === 'scored') ? [['revealed', undefined]] : []),
        ['received', drawer],
        ['shown', seat],
      ]);
      expect(JSON.stringify(event)).not.toContain('"back"');
    }
    expect(naming.map(({ event }) => event.type)).toContain('received');
  });
});
