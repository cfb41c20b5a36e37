import { expect, test } from 'vitest';
import { forecastOf } from '../../../source/bots/monopoly/shared/forecast.ts';
import { landingOdds } from '../../../source/bots/monopoly/shared/landing-odds.ts';
import { sum } from '../../../source/core/lists.ts';
import { monopolyClassic, monopolyQuick } from '../../../source/games/monopoly/game.ts';
import { phaseOf } from '../../../source/games/monopoly/model/table.ts';
import { starterFor, unwrap } from '../../support/games.ts';
import { ring } from '../../support/monopoly-boards.ts';
import { quick } from '../../support/monopoly-scenes.ts';
import { customBoard } from './support.ts';

const ROLLS = 40_000;

/** Returns the fraction of rolls that land on each square, for players who buy nothing and leave jail at once. */
function landingsInPlay(game, first) {
  const counts = first.table.squares.map(() => 0);
  const jail = first.table.squares.findIndex(({ role }) => role === 'jail');
  for (let state = first, rolls = 0; rolls < ROLLS; ) {
    const { table } = state;
    const { kind } = phaseOf(table);
    const roll = table.players[table.turn].jailed ? 'pay' : 'roll';
    const type = { roll, end: 'end' }[kind] ?? 'pass';
    const step = unwrap(game.rules.apply(state, game.rules.status(state).toAct, { type }));
    for (const event of step.events) {
      if (event.type === 'rolled') rolls++;
      if (event.type === 'moved') counts[event.square]++;
      if (event.type === 'jailed') counts[jail]++;
    }
    state = step.state;
  }
  return counts.map((count) => count / ROLLS);
}

test.each([
  ['quick', monopolyQuick, {}],
  ['classic', monopolyClassic, {}],
  ['a small board', monopolyQuick, customBoard(12)],
  ['a large board', monopolyClassic, customBoard(60)],
])('the odds match simulated play: %s', (_name, game, files) => {
  const { state } = starterFor(game, { files, options: { rounds: '100000', cash: '1000000' } })('odds');
  const played = landingsInPlay(game, state);
  for (const [square, chance] of landingOdds(state.table).entries()) {
    expect(Math.abs(played[square] - chance), `square ${square}`).toBeLessThan(4 * Math.sqrt(chance / ROLLS));
  }
});

test('all squares are equally likely where nothing moves a piece', () => {
  for (const chance of landingOdds(quick({ files: { 'squares.txt': ring(12) } }).state.table)) {
    expect(chance).toBeCloseTo(1 / 12, 9);
  }
});

test('cards that lead to each other for ever are followed only so far', () => {
  const files = { 'squares.txt': ring(12, { 2: '1,Chance', 8: '1,Chance' }), 'chance.txt': 'Back 6' };
  expect(sum(landingOdds(quick({ files }).state.table), (chance) => chance)).toBeCloseTo(1 + 8 / 6, 6);
});

test('a forecast starts from where the piece stands, and counts its laps', () => {
  const { table } = quick({ files: { 'squares.txt': ring(40) }, seats: { 1: { position: 33 } } }).state;
  const { landed, laps } = forecastOf(table, 1, 1);
  expect(landed[0]).toBeCloseTo(6 / 36);
  expect(landed[10]).toBe(0);
  expect(laps).toBeCloseTo(21 / 36);
});

test('a forecast leaves out the turn that jail costs', () => {
  const { table } = quick({ seats: { 1: { position: 10, jailed: true } } }).state;
  expect(Math.max(...forecastOf(table, 1, 1).landed)).toBe(0);
  expect(forecastOf(table, 1, 2).landed[16]).toBeCloseTo(5 / 36);
});
