import { expect, test } from 'vitest';
import { Viewer } from '../../source/match/viewer.ts';
import { advance, matchOf } from '../support/matches.ts';

const SEED = 'a-secret-seed';

test('a snapshot is the same object until a change, which listeners hear until they leave', () => {
  const match = matchOf('monopoly-quick');
  const viewer = new Viewer(match, [0]);
  const first = viewer.snapshot();
  const heard = [];
  const leave = match.changed.subscribe(() => heard.push(viewer.snapshot().moveNumber));
  expect(viewer.snapshot()).toBe(first);
  advance(match, 1);
  match.batch(() => advance(match, 3));
  leave();
  advance(match, 1);
  expect(heard).toEqual([1, 4]);
});

test('the log follows an undo and the moves made in its place', () => {
  const match = advance(matchOf('uno-stack'), 4);
  const viewer = new Viewer(match, [0]);
  viewer.snapshot();
  for (const _ of [1, 2, 3]) match.undo([0]);
  for (const moveNumber of [1, 2, 3, 4]) match.submit(0, moveNumber, 'draw');
  expect(viewer.snapshot().log).toEqual(match.moves.map(({ events }) => events));
});

test.each([[[0]], [[2]], [[]]])('seats %j learn no seed and no private event of another in classic Uno', (seats) => {
  const match = matchOf('uno-classic', { players: 3, seed: SEED });
  const viewer = new Viewer(match, seats);
  const privateTo = (events) => events.filter(({ only }) => only !== undefined).map(({ only }) => only);
  while (match.status.toAct !== null) {
    const snapshot = viewer.snapshot();
    expect(JSON.stringify(snapshot)).not.toContain(SEED);
    expect(snapshot.view).toEqual(match.view(seats[0] ?? null));
    expect(snapshot.handOverEvents).toEqual([]);
    advance(match, 1);
  }
  expect(new Set(privateTo(match.moves.flatMap(({ events }) => events))).size).toBe(3);
  expect([...new Set(privateTo(viewer.snapshot().log.flat()))]).toEqual(seats);
  expect(viewer.snapshot().seed).toBe(SEED);
});

test('at one keyboard the view and the log pass to whoever is to act', () => {
  const match = matchOf('uno-classic');
  const viewer = new Viewer(match, [0, 1]);
  for (; match.status.toAct !== null; advance(match, 1)) {
    const { view, log, toAct, isMyTurn } = viewer.snapshot();
    expect([view.seat, isMyTurn]).toEqual([toAct, true]);
    expect(log.flat().filter(({ only }) => only === 1 - toAct)).toEqual([]);
  }
});

test('the seed shows in a game for one, but not while it would foretell dice to rivals', () => {
  const seedIn = (id) => new Viewer(matchOf(id, { seed: SEED }), [0]).snapshot().seed;
  expect(['uno-stack', 'monopoly-quick', 'monopoly-classic'].map(seedIn)).toEqual([SEED, null, null]);
});
