import { expect, test } from 'vitest';
import { Seat } from '../../source/match/seat.ts';
import { advance, matchOf } from '../support/matches.ts';

const SEED = 'a-secret-seed';

test('a repeated key cannot answer a later prompt', () => {
  const seat = new Seat(matchOf('uno-stack'), [0]);
  expect(seat.submit('draw', 0)).toBeNull();
  expect(seat.submit('draw', 0)).toBe('Invalid move: the game has moved on.');
  expect(seat.snapshot().view.drawn).toBe(1);
});

test('a spectator, or a seat out of turn, cannot move', () => {
  const match = matchOf('monopoly-quick');
  expect(new Seat(match, []).submit('roll', 0)).toBe('Invalid move: you are only watching.');
  expect(new Seat(match, [1]).submit('roll', 0)).toMatch(/^Invalid move: .*turn/);
  expect(match.number).toBe(0);
});

test('a snapshot is the same object until a change, which listeners hear until they leave', () => {
  const match = matchOf('monopoly-quick');
  const seat = new Seat(match, [0]);
  const first = seat.snapshot();
  const heard = [];
  const leave = seat.subscribe(() => heard.push(seat.snapshot().number));
  expect(seat.snapshot()).toBe(first);
  advance(match, 1);
  match.batch(() => advance(match, 3));
  leave();
  advance(match, 1);
  expect(heard).toEqual([1, 4]);
});

test('the log follows an undo and the moves made in its place', () => {
  const match = advance(matchOf('uno-stack'), 4);
  const seat = new Seat(match, [0]);
  seat.snapshot();
  for (const _ of [1, 2, 3]) match.undo([0]);
  for (const number of [1, 2, 3, 4]) match.submit(0, number, 'draw');
  expect(seat.snapshot().log).toEqual(match.moves.map(({ events }) => events));
});

test.each([[[0]], [[2]], [[]]])('seats %j learn no seed and no private event of another in classic Uno', (seats) => {
  const match = matchOf('uno-classic', { players: 3, seed: SEED });
  const seat = new Seat(match, seats);
  const privateTo = (events) => events.filter(({ only }) => only !== undefined).map(({ only }) => only);
  while (match.status.toAct !== null) {
    const { game, ...snapshot } = seat.snapshot();
    expect(JSON.stringify(snapshot)).not.toContain(SEED);
    expect(snapshot.view).toEqual(game.view(match.state, seats[0] ?? null));
    expect(snapshot.handOverEvents).toEqual([]);
    advance(match, 1);
  }
  expect(new Set(privateTo(match.moves.flatMap(({ events }) => events))).size).toBe(3);
  expect([...new Set(privateTo(seat.snapshot().log.flat()))]).toEqual(seats);
  expect(seat.snapshot().seed).toBe(SEED);
});

test('at one keyboard the view and the log pass to whoever is to act', () => {
  const match = matchOf('uno-classic');
  const seat = new Seat(match, [0, 1]);
  for (; match.status.toAct !== null; advance(match, 1)) {
    const { view, log, toAct, isMyTurn } = seat.snapshot();
    expect([view.seat, isMyTurn]).toEqual([toAct, true]);
    expect(log.flat().filter(({ only }) => only === 1 - toAct)).toEqual([]);
  }
});

test('the seed shows in a game for one, but not while it would foretell dice to rivals', () => {
  const seedIn = (id) => new Seat(matchOf(id, { seed: SEED }), [0]).snapshot().seed;
  expect(['uno-stack', 'monopoly-quick', 'monopoly-classic'].map(seedIn)).toEqual([SEED, null, null]);
});
