import { describe, expect, test } from 'vitest';
import { rankOf } from '../../source/core/game/outcome.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { configFor, unwrap } from '../support/games.ts';
import { classic, owned, quick } from '../support/monopoly-scenes.ts';
import { stackTable, unoTable } from '../support/uno-scenes.ts';

function places({ game, view }) {
  const standings = game.rules.standings(view);
  return standings.map((score) => `${rankOf(score, standings)}. seat ${score.seat} ${score.text}`);
}

function roomMove(scene, move) {
  scene.state = unwrap(scene.game.multiplayer.applyRoomMove(scene.state, move)).state;
  return scene;
}

describe('resigning from Monopoly', () => {
  test('gives everything to the creditor of an open debt', () => {
    const deeds = { ...owned(0, [5]), ...owned(1, [37, 39], { houses: 1 }) };
    const scene = classic({ players: 3, seats: { 0: { cash: 150 } }, deeds })
      .landOn(39)
      .move('resign');
    expect([scene.each('owner', [5]), scene.cash, scene.toAct]).toEqual([[1], [0, 1650, 1500], 1]);
    expect(scene.log).toEqual(expect.arrayContaining(['Amy resigned.', 'Everything that Amy had goes to John.']));
  });

  test('otherwise sends the deeds to auction, once another player has made their decision', () => {
    const scene = classic({ players: 3, deeds: owned(1, [5]) })
      .landOn(39)
      .moveBy(1, 'resign');
    expect(scene.shown.phase).toMatchObject({ kind: 'purchase', square: 39 });
    expect(scene.move('buy').shown.phase).toMatchObject({ kind: 'auction', square: 5, bidders: [2, 0] });
    expect(scene.move('pass', 'pass').shown).toMatchObject({ turn: 0, phase: { kind: 'end' } });
  });

  test('sells them before a piece can land on one', () => {
    const seats = { 0: { cash: 0, position: 10, jailed: true, jailRolls: 2 } };
    const scene = classic({ players: 3, seats, deeds: { ...owned(0, [5]), ...owned(1, [13]) } }).roll(1, 2);
    scene.moveBy(1, 'resign').move('mortgage 5');
    expect([scene.shown.phase.kind, scene.player(0).position]).toEqual(['auction', 10]);
  });

  test('voids a leading bid', () => {
    const scene = classic({ players: 3 }).landOn(39).move('pass', 'bid 900').moveBy(0, 'resign');
    expect(scene.shown.phase).toMatchObject({ bid: 0, leader: null, bidders: [1, 2] });
  });

  test('under the quick rules returns the deeds bare, and ranks below a player in the red', () => {
    const scene = quick({ players: 3, seats: { 1: { cash: -900 } }, deeds: owned(0, [1], { houses: 2 }) }).move(
      'resign',
    );
    expect([scene.toAct, scene.shown.squares[1]]).toMatchObject([1, { owner: null, houses: 0 }]);
    expect(places(scene)).toEqual(['1. seat 2 $1,500', '2. seat 1 -$900', '3. seat 0 resigned']);
  });
});

test('those who are out rank by how long they lasted', () => {
  const scene = classic({ players: 4, seats: { 0: { cash: 0 }, 1: { cash: 0 } } })
    .landOn(4)
    .move('bankrupt');
  scene.moveBy(3, 'resign').landOn(4).move('bankrupt');
  expect(places(scene)).toEqual(['1. seat 2 $1,500', '2. seat 1 bankrupt', '3. seat 3 resigned', '4. seat 0 bankrupt']);
});

test('a game that is stopped counts an open debt, as far as it could have been raised', () => {
  const deeds = { ...owned(0, [5]), ...owned(1, [37, 39], { houses: 5 }) };
  const scene = roomMove(classic({ seats: { 0: { cash: 150 } }, deeds }).landOn(39), 'stop');
  expect([scene.cash, scene.status.winners]).toEqual([[-100, 1750], [1]]);
});

test('when the time is up, the round is played out and worth decides', () => {
  const scene = classic({ options: { minutes: '30' }, deeds: owned(1, [5]), table: { round: 7 } });
  expect(scene.game.multiplayer.timeLimit(scene.view)).toBe(30);
  roomMove(scene, 'time-up').landOn(20).move('end');
  expect([scene.toAct, scene.shown.rounds, scene.game.multiplayer.timeLimit(scene.view)]).toEqual([1, 7, null]);
  expect(scene.landOn(20).move('end').status.winners).toEqual([1]);
});

test('a picked piece goes to its first taker, and the others get different ones', () => {
  const config = configFor(monopolyClassic, { players: 8 });
  const [piece] = config.board.pieces;
  const players = config.players.map((player, seat) => ({
    ...player,
    piece: { 3: piece, 5: piece, 6: 'Anvil' }[seat],
  }));
  const dealt = unwrap(monopolyClassic.rules.prepare({ ...config, players }))('pieces').state.table.players.map(
    (one) => one.piece,
  );
  expect([dealt[3], new Set(dealt).size, dealt.includes('Anvil')]).toEqual([piece, 8, false]);
});

describe('resigning from classic Uno', () => {
  const three = (settings) =>
    unoTable(['Red Reverse, Red 0, Wild Draw Four', 'Blue 1, Blue 2', 'Green 1, Green 2, Green 3'], settings);

  test('puts the hand into the deck, and play passes over the seat', () => {
    const scene = three();
    const { drawPile } = scene.shown;
    expect(scene.moveBy(1, 'resign').shown.drawPile).toBe(drawPile + 2);
    expect(scene.play('Red 0').toAct).toBe(2);
  });

  test('leaves two players, between whom Reverse skips and a 0 swaps', () => {
    const scene = three({ house: 'seven-zero' }).moveBy(1, 'resign');
    expect(scene.play('Red Reverse').toAct).toBe(0);
    expect(scene.play('Red 0').handSizes).toEqual([3, 0, 1]);
  });

  test('drops a penalty that the player faced, and a challenge of their card', () => {
    expect(three().play('Wild Draw Four', 'red').move('resign').shown).toMatchObject({ phase: 'play', penalty: 0 });
    expect(three().play('Wild Draw Four', 'red').moveBy(0, 'resign').choices).toEqual(['accept']);
  });

  test('is not undone by the next deal', () => {
    const scene = unoTable(['Red 1', 'Blue 1', 'Green 1'], { points: '500' }).moveBy(1, 'resign').play('Red 1');
    expect([scene.handSizes[1], scene.eventsOf('revealed').map(({ seat }) => seat)]).toEqual([0, [2]]);
    expect(scene.toAct).not.toBe(1);
  });
});

test('a hand of Uno that is stopped goes to whoever has the fewest cards', () => {
  expect(roomMove(unoTable(['Red 1, Red 2', 'Blue 1', 'Green 1']), 'stop').status.winners).toEqual([1, 2]);
});

test('a game of Uno Stack that is given up has no winner', () => {
  const scene = stackTable('Red 1', 'Blue 2').move('resign');
  expect([scene.status, places(scene)]).toEqual([
    { toAct: null, winners: [], calledOff: false },
    ['1. seat 0 gave up'],
  ]);
});
