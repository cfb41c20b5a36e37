import { describe, expect, test } from 'vitest';
import { MOVE_LIMIT } from '../../source/core/game/moves.ts';
import { OK } from '../../source/core/result.ts';
import { CATALOG } from '../../source/games/catalog.ts';
import { Match } from '../../source/match/match.ts';
import { replayOf } from '../../source/match/replay.ts';
import { Timeline } from '../../source/match/timeline.ts';
import { unwrap } from '../support/games.ts';
import { advance, matchOf, someMove, stateAndMoves } from '../support/matches.ts';

const EVERYONE = [0, 1];
const diceOf = ({ moves }) => moves.flatMap(({ events }) => events.flatMap(({ dice }) => (dice ? [dice] : [])));

describe.each(CATALOG.map(({ id }) => id))('%s', (id) => {
  test('the same seed and moves give the same game, and another seed another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => stateAndMoves(advance(matchOf(id, { seed }), 20)));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('a stale, early, unknown or out-of-turn move changes nothing and tells nobody', () => {
    const match = advance(matchOf(id), 2);
    const [before, move, { toAct }] = [stateAndMoves(match), someMove(match), match.status];
    let changes = 0;
    match.changed.subscribe(() => changes++);
    expect(match.submit(toAct, 0, move).reason).toMatch(/^(Invalid move|Too late): /);
    expect(match.submit(toAct, 3, move).reason).toBe('Invalid move: the game has moved on.');
    expect(match.submit(toAct, 2, 'fly').reason).toBeTypeOf('string');
    expect(match.submit(toAct === 0 ? 1 : 0, 2, move).reason).toBeTypeOf('string');
    expect([stateAndMoves(match), changes]).toEqual([before, 0]);
  });

  test('a replay shows each position as it was', () => {
    const match = advance(matchOf(id), 12);
    while (match.status.toAct !== null) unwrap(match.submit(match.status.toAct, match.moveNumber, 'resign'));
    const snapshotAt = unwrap(replayOf(match));
    for (const moveNumber of [0, 5, 12]) {
      const then = advance(matchOf(id), moveNumber);
      expect(snapshotAt(moveNumber)).toMatchObject({ moveNumber, isMyTurn: false, toAct: then.status.toAct });
      expect(snapshotAt(moveNumber).view).toEqual(then.view(then.status.toAct));
      expect(snapshotAt(moveNumber).log).toHaveLength(moveNumber + 1);
    }
  });
});

describe('undo', () => {
  test.each(['monopoly-quick', 'monopoly-classic', 'uno-stack'])(
    'walks %s back to the deal, and redo forward',
    (id) => {
      const match = matchOf(id);
      const positions = [stateAndMoves(match)];
      while (positions.length < 8) positions.push(stateAndMoves(advance(match, 1)));
      for (const position of positions.slice(0, -1).reverse()) {
        expect([match.undo(EVERYONE), stateAndMoves(match)]).toEqual([OK, position]);
      }
      expect(match.undo(EVERYONE).reason).toBe('there is nothing to undo');
      for (const position of positions.slice(1))
        expect([match.redo(EVERYONE), stateAndMoves(match)]).toEqual([OK, position]);
      expect(match.redo(EVERYONE).reason).toBe('there is nothing to redo');
    },
  );

  test('never changes the dice, whatever is then bought', () => {
    const match = advance(matchOf('monopoly-quick'), 24);
    const dice = diceOf(match);
    while (match.moveNumber > 0) match.undo(EVERYONE);
    while (diceOf(match).length < dice.length) {
      const { toAct } = match.status;
      if (!match.submit(toAct, match.moveNumber, 'pass').ok) match.submit(toAct, match.moveNumber, 'roll');
    }
    expect(diceOf(match)).toEqual(dice);
  });

  test('never changes the deck', () => {
    const match = matchOf('uno-stack');
    match.submit(0, 0, 'draw');
    const { hand } = match.view(0);
    match.undo([0]);
    match.submit(0, 0, 'draw');
    expect(match.view(0).hand).toEqual(hand);
  });

  test('marks the game for good, unless it was refused', () => {
    const match = matchOf('uno-stack');
    match.undo([0]);
    expect(match.helpUsed.undone).toBe(false);
    advance(match, 1).undo([0]);
    match.redo([0]);
    expect(match.helpUsed).toEqual({ undone: true, hinted: false });
  });

  test('a new move leaves nothing to redo', () => {
    const match = advance(matchOf('monopoly-quick'), 4);
    match.undo(EVERYONE);
    match.undo(EVERYONE);
    expect(advance(match, 1).redo(EVERYONE).reason).toBe('there is nothing to redo');
  });
});

describe('a history that does not add up', () => {
  const altered = (change) => {
    const match = advance(matchOf('monopoly-quick'), 6);
    return { ...match, moves: match.moves.with(3, change(match.moves[3])) };
  };

  test.each([
    ['other events', (move) => ({ ...move, events: [] })],
    ['an unknown move', (move) => ({ ...move, move: 'fly' })],
    ['another seat', (move) => ({ ...move, seat: 1 - move.seat })],
  ])('names the first move with %s, and cannot be undone', (_what, change) => {
    const history = altered(change);
    expect(replayOf(history).reason).toBe(
      'from move 3 on, its journal does not add up, so it is damaged or from another version',
    );
    expect(new Match(history).undo(EVERYONE).reason).toMatch(/cannot be undone: from move 3/);
  });

  test('other wording alone is no mismatch', () => {
    const history = altered((move) => ({ ...move, events: move.events.map((event) => ({ ...event, text: 'Old.' })) }));
    expect([Timeline.of(history).reason, history.moves.length]).toEqual([undefined, 7]);
  });
});

test.each(CATALOG.map(({ id }) => id))('%s is called off when it reaches the limit on moves', (id) => {
  const dealt = matchOf(id);
  const match = advance(new Match({ ...dealt, moves: Array(MOVE_LIMIT - 1).fill(dealt.moves[0]) }), 1);
  expect(match.status.toAct).not.toBeNull();
  const { state, game, moves } = advance(match, 1);
  expect([match.status.calledOff, moves.length, moves.at(-1).move]).toEqual([true, MOVE_LIMIT + 2, 'call-off']);
  expect(moves.at(-1).events[0].text).toBe('The game was called off at the limit of 50,000 moves.');
  expect(game.rules.status(unwrap(game.codec.restore(JSON.parse(JSON.stringify(state)))))).toEqual(match.status);
  expect([game.codec.restoreEvent(moves.at(-1).events[0]).ok, game.rules.callOff(state).reason]).toEqual([
    true,
    'the game is over',
  ]);
});

test('undo finds its way back in a long game, also along another line of play', () => {
  const long = () => matchOf('monopoly-quick', { options: { rounds: '1000' } });
  const match = advance(long(), 520);
  while (match.moveNumber > 500) match.undo([0, 1]);
  expect(match.state).toEqual(advance(long(), match.moveNumber).state);
  const choose = () => match.game.codec.formatAction(match.game.rules.choices(match.view(match.status.toAct)).at(-1));
  const states = new Map();
  while (match.moveNumber < 800) {
    states.set(match.moveNumber, match.state);
    unwrap(match.submit(match.status.toAct, match.moveNumber, choose()));
  }
  while (match.moveNumber > 505) {
    match.undo([0, 1]);
    expect(match.state).toEqual(states.get(match.moveNumber));
  }
});
