import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Timeline } from '../../../source/match/timeline.ts';
import { unwrap } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchFrom, matchOf } from '../../support/matches.ts';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';

/** A scene in a room, where one client holds every person's seat. */
function inRoom(scene, { players, ...settings } = {}) {
  const lobby = new TestLobby();
  const match = matchFrom(scene, players);
  const moves = () => match.moves.slice(1).map(({ seat, move }) => `${seat} ${move}`);
  return { client: lobby.seat(match, settings), clock: lobby.clock, match, moves };
}

const auction = (players = 3) => classic({ players }).landOn(39).move('pass');

describe('a limit in an auction', () => {
  test("that arrives late is not applied to the auction of a bankrupt's next deed", () => {
    const bankrupt = { table: { turn: 2 }, seats: { 2: { cash: 0 } }, deeds: owned(2, [1, 39], { mortgaged: true }) };
    const { client, moves } = inRoom(
      classic({ players: 3, ...bankrupt })
        .landOn(4)
        .move('bankrupt'),
    );
    const { moveNumber } = client.move('bid 10').game;
    client.move('pass');
    for (const move of ['pass', 'bid 90'])
      expect(client.send('instruct', { moves: [move], moveNumber, seat: 0 }).reason).toContain('too late');
    expect([moves(), client.game.view.table.agenda[0].square]).toEqual([['0 bid 10', '1 pass'], 39]);
  });

  test('that arrives after other bids still counts', () => {
    const { client } = inRoom(auction());
    const { moveNumber } = client.game;
    expect(client.move('bid 10').send('instruct', { moves: ['bid 90'], moveNumber }).ok).toBe(true);
  });

  test('wins if it is the highest, for little more than the next', () => {
    const limits = fc.uniqueArray(fc.integer({ min: 1, max: 1500 }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(limits, (amounts) => {
        const { client, clock, match } = inRoom(auction());
        for (const seat of [2, 0, 1]) client.run('instruct', { seat, moves: [`bid ${amounts[seat]}`] });
        clock.advance();
        const { squares, players } = match.state.table;
        const [highest, next] = amounts.toSorted((a, b) => b - a);
        const paid = 1500 - players[squares[39].owner].cash;
        expect(amounts[squares[39].owner]).toBe(highest);
        expect(paid).toBeGreaterThanOrEqual(next);
        expect(paid).toBeLessThanOrEqual(Math.min(highest, next + Math.max(20, 0.05 * next + 5) * 2));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('waits for those who have set none, who can still bid by hand', () => {
    const { client, clock, moves } = inRoom(auction(2));
    client.run('instruct', { moves: ['bid 130'] });
    expect([client.game.isMyTurn, client.game.instructions]).toEqual([false, ['bid 130']]);
    clock.advance(60_000);
    for (const bid of ['bid 100', 'bid 125', 'bid 131']) {
      client.move(bid);
      clock.advance();
    }
    expect(moves()).toEqual(['0 bid 20', '1 bid 100', '0 bid 120', '1 bid 125', '0 bid 130', '1 bid 131', '0 pass']);
  });

  test('takes one decision and a few seconds against bots', () => {
    const { client, clock, match } = inRoom(auction(), { players: [null, 'normal', 'hard'], pace: 'normal' });
    client.run('instruct', { moves: ['bid 450'] });
    clock.advance(4000);
    expect([match.state.table.agenda, client.game.instructions]).toEqual([[], []]);
  });

  test('is forgotten with its auction, and cannot be set without one', () => {
    const { client, clock, match } = inRoom(classic({ players: 3, deeds: owned(2, [1, 3]) }).moveBy(2, 'resign'));
    client.run('instruct', { moves: ['bid 50'] }).run('instruct', { seat: 1, moves: ['pass'] });
    clock.advance();
    expect([match.state.table.agenda[0], client.game.isMyTurn]).toMatchObject([{ square: 3, bid: 0 }, true]);
    expect(inRoom(classic()).client.send('instruct', { moves: ['bid 50'] }).reason).toBe('that cannot be done now');
  });

  test("is not in another player's snapshot", () => {
    const { amy, bob, cy } = new TestLobby().table({ gameId: 'monopoly-classic' });
    amy.run('start').move('roll').move('pass');
    bob.run('instruct', { moves: ['bid 1234'] });
    expect([amy, bob, cy].map(({ snapshot }) => JSON.stringify(snapshot).includes('1234'))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test('building out of turn waits for the next roll, comes before it, and can be cancelled', () => {
  const scene = classic({ players: 3, deeds: owned(2, [1, 3]) }).landOn(20);
  const { client, clock, moves } = inRoom(scene, { players: [null, 'normal', null] });
  client
    .run('instruct', { seat: 2, moves: ['mortgage 1'] })
    .run('instruct', { seat: 2, moves: ['build 1', 'build 3'], replaces: true });
  clock.advance();
  expect(moves()).toEqual([]);
  client.move('end');
  clock.advance();
  expect(moves().slice(0, 4)).toEqual(['0 end', '2 build 1', '2 build 3', '1 roll']);
});

test.each(['instant', 'normal'])(
  'building out of turn comes before the next roll of hurried bots, at %s pace',
  (pace) => {
    const seats = { 0: { bot: true }, 1: { bot: true } };
    const scene = classic({ players: 3, deeds: owned(2, [37, 39]), seats, table: { mayRoll: false } });
    const { client, clock, moves } = inRoom(scene, { players: ['normal', 'normal', null], pace });
    client.run('instruct', { moves: ['build 39'] }).run('skip');
    clock.advance(1000);
    expect(moves().slice(0, 3)).toEqual(['0 end', '2 build 39', '1 roll']);
  },
);

test('an instruction that cannot be carried out is refused at once, or told of when its time comes', () => {
  expect(inRoom(classic()).client.send('instruct', { moves: ['build 39'] }).reason).toContain('do not own Boardwalk');
  expect(inRoom(quick()).client.send('instruct', { moves: ['mortgage 1'] }).reason).toBe('that cannot be done now');
  const { client, clock, moves } = inRoom(classic({ deeds: owned(0, [1, 3]), seats: { 0: { cash: 420 } } }).landOn(39));
  client.run('instruct', { moves: ['build 1'] }).move('buy');
  clock.advance();
  expect([moves(), client.game.instructions]).toEqual([['0 buy'], []]);
  expect(JSON.stringify(client.room)).toContain('left a move that can no longer be made');
});

test('a delayed move shows in no snapshot, and outlasts a replacement of the standing instructions', () => {
  const { client, clock, moves } = inRoom(classic().landOn(20), { pace: 'normal' });
  const before = client.snapshot;
  expect(client.run('move-after-pause', { move: 'end', moveNumber: 0 }).snapshot).toBe(before);
  expect(client.run('instruct', { moves: [], replaces: true }).game).toMatchObject({
    isMyTurn: true,
    instructions: [],
  });
  clock.advance(899);
  expect(moves()).toEqual([]);
  clock.advance(1);
  expect(moves()).toEqual(['0 end']);
});

test('a delayed move waits while the game is paused, and can be called off', () => {
  const { client, clock, moves } = inRoom(classic().landOn(20), { pace: 'normal' });
  const hold = (move) => client.run('move-after-pause', { move, moveNumber: 0 });
  hold('end').run('pause-bots', { isPaused: true });
  clock.advance(5000);
  hold(null).run('pause-bots', { isPaused: false });
  clock.advance(5000);
  expect(moves()).toEqual([]);
  hold('end');
  clock.advance(5000);
  expect(moves()).toEqual(['0 end']);
});

test('an undo goes back past all that followed from a decision, and a redo makes it all again', () => {
  const lobby = new TestLobby();
  const match = matchOf('monopoly-classic', { players: [null, 'normal'], seed: 'lobby' });
  const client = lobby
    .seat(match)
    .move('roll')
    .move('pass')
    .run('instruct', { moves: ['bid 700'] });
  lobby.clock.advance();
  client.run('move-after-pause', { move: 'end', moveNumber: match.moveNumber });
  lobby.clock.advance();
  const { moveNumber } = match;
  expect(match.moves.filter(({ isAutomatic }) => isAutomatic).length).toBeGreaterThan(1);
  expect(unwrap(Timeline.of(match)).stateAfter(moveNumber)).toEqual(match.state);
  client.run('undo');
  lobby.clock.advance(60_000);
  expect([match.moveNumber, client.game.isMyTurn]).toEqual([2, true]);
  expect(client.run('redo').game.moveNumber).toBe(moveNumber);
});

test.each([0, 1])("a bot answers a person's offer in a moment, in the turn of seat %i", (turn) => {
  const scene = classic({
    players: 3,
    deeds: owned(2, [12]),
    seats: { 1: { bot: true }, 2: { bot: true } },
    table: { turn },
  });
  const { client, clock, moves } = inRoom(scene, { players: [null, 'normal', 'normal'], pace: 'normal' });
  client.move('offer 2 give $500 get 12');
  clock.advance(800);
  expect(moves()).toEqual(['0 offer 2 give $500 get 12', '2 accept 0']);
});
