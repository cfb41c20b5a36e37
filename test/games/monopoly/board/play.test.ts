import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { monopolyClassic, monopolyQuick } from '../../../../source/games/monopoly/game.ts';
import { starterFor } from '../../../support/games.ts';
import { readQuick, ring } from '../../../support/monopoly-boards.ts';
import { classic, quick } from '../../../support/monopoly-scenes.ts';
import { randomPlay } from '../../../support/test-game.ts';

const HARBOUR = new URL('../../../../examples/harbour-town/', import.meta.url);
const harbour = Object.fromEntries(
  readdirSync(HARBOUR).map((name) => [name, readFileSync(new URL(name, HARBOUR), 'utf8')]),
);

const withChance = (squares, cards) => ({ 'squares.txt': squares, 'chance.txt': cards, 'classic-chance.txt': cards });

test('the example board reads without a problem or a skipped line', () => {
  expect(readQuick(harbour)).toMatchObject({ problems: [], notes: [], board: { squares: { length: 20 } } });
});

describe.each([
  ['quick', monopolyQuick, quick],
  ['classic', monopolyClassic, classic],
])('under the %s rules', (_rules, game, scene) => {
  function playOut(files, players, rounds) {
    const { state } = starterFor(game, { players, files, options: { rounds, cash: '3000' } })('board');
    const steps = [...randomPlay(game, state, { seed: 'board', moves: 20_000 })];
    expect(game.rules.status(steps.at(-1).state).winners).not.toEqual([]);
    return steps.flatMap(({ events }) => events);
  }

  test('the example board is played to the end with a full table, over every square and card', () => {
    const events = playOut(harbour, game.seats.max, game === monopolyQuick ? '200' : '40');
    const decks = game.boards.files.filter((name) => /chance|community/.test(name));
    const wordings = decks.flatMap((name) => harbour[name].match(/^[^,\n]+/gm));
    expect(new Set(events.flatMap(({ type, square }) => (type === 'moved' ? [square] : []))).size).toBe(20);
    expect(new Set(events.flatMap(({ card }) => card ?? []))).toEqual(new Set(wordings));
  });

  test.each(range(13).map((step) => 12 + 4 * step))('a ring of %i pays a salary for each lap', (size) => {
    const events = playOut({ 'squares.txt': ring(size, { 1: '1,Jail' }) }, 2, '12');
    const landings = events.filter(({ type }) => type === 'moved');
    const laps = landings.filter(({ square, steps }) => square < steps);
    expect(landings.every(({ square }) => square < size)).toBe(true);
    expect(events.filter(({ reason }) => reason === 'salary')).toHaveLength(laps.length);
    expect(laps.length).toBeGreaterThan(0);
  });

  test.each([
    ['advances to its own square', { 3: '1,Chance' }, 'Advance to Chance'],
    ['goes back to another Chance', { 3: '1,Chance', 9: '1,Chance' }, 'Back 6'],
  ])('a card that %s cannot make a turn endless', (_name, lines, card) => {
    const played = scene({ files: withChance(ring(12, { 1: '1,Jail', ...lines }), card) }).landOn(3);
    expect([played.eventsOf('drew').length, played.choices.length]).toEqual([8, 1]);
  });

  test.each([
    ['Back 3', 0, 1700],
    ['Back 4', 11, 1500],
  ])('%s from square 3 pays the salary only for landing on GO', (card, position, cash) => {
    const played = scene({ files: withChance(ring(12, { 1: '1,Jail', 3: '1,Chance' }), card) }).landOn(3);
    expect(played.player(0)).toMatchObject({ position, cash });
  });
});

test('a deck with two jail cards gets back the one that it lacks', () => {
  const files = withChance(
    ring(12, { 1: '1,Jail', 3: '1,Chance', 6: '1,Go to Jail' }),
    'First, jail card\nSecond, jail card',
  );
  const scene = classic({ files, chance: ['Second', 'First'] })
    .landOn(3)
    .move('end')
    .landOn(4)
    .move('end');
  scene.landOn(6).move('end').landOn(4).move('end', 'card');
  expect(scene.state.chance.map(({ text }) => text)).toEqual(['First', 'Second']);
});
