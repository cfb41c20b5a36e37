import { describe, expect, test } from 'vitest';
import { unoClassic } from '../../../../../source/games/uno/classic/game.ts';
import { unwrap } from '../../../../support/games.ts';
import { unoTable } from '../../../../support/uno-scenes.ts';

const teams = (first, settings) =>
  unoTable([first, 'Blue 1, Blue 2', 'Wild, Wild, Wild', 'Green 3, Green 4'], { teams: 'on', ...settings });
const standingsOf = ({ view }) => unoClassic.rules.standings(view).map(({ seat, text }) => `${seat}: ${text}`);

test("both partners win when either goes out, and score the opponents' cards alone", () => {
  const game = teams('Red 1').play('Red 1');
  expect(game.status.winners).toEqual([0, 2]);
  expect(game.shown.players.map(({ score }) => score)).toEqual([10, 0, 10, 0]);
  expect(standingsOf(game)).toEqual(['0: 10 points', '2: 10 points', '1: team holds 2 + 2', '3: team holds 2 + 2']);
});

test("the partners' hands add up to the target", () => {
  const table = { sheet: [{ winner: 2, points: 95 }] };
  expect(teams('Red 1', { points: '100', table }).play('Red 1').status.winners).toEqual([0, 2]);
});

test('a game that is stopped goes to the team with the shortest hand', () => {
  const { state } = unwrap(unoClassic.multiplayer.applyRoomMove(teams('Red 1').state, 'stop'));
  expect(unoClassic.rules.status(state).winners).toEqual([0, 2]);
});

test('a partner cannot catch, nor end the chance to catch by trying', () => {
  const game = teams('Red 1, Red 2').play('Red 1');
  expect(unoClassic.outOfTurn.seatsToReact(game.state)).toEqual([3]);
  game.moveBy(2, 'catch').moveBy(3, 'catch');
  expect([game.eventsOf('miscaught'), game.eventsOf('caught')]).toMatchObject([[{ seat: 2 }], [{ seat: 3, other: 0 }]]);
});

describe('a player who resigns', () => {
  test('leaves their partner to play on, and to win alone', () => {
    expect(teams('Red 1').moveBy(2, 'resign').play('Red 1').status.winners).toEqual([0]);
  });

  test('after their partner gives the game to the other team', () => {
    expect(teams('Red 1').moveBy(2, 'resign').move('resign').status.winners).toEqual([1, 3]);
  });
});

test('plain lines say who is with whom', () => {
  const { view } = teams('Red 1');
  expect(unoClassic.text.plain.notes(view)[0]).toBe('Amy and Mia against John and Omar.');
  expect(unoClassic.text.plain.prompt(view)[0]).toContain('John 2 cards, partner Mia 3 cards, Omar 2 cards');
});
