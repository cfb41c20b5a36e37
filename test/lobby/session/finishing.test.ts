import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../source/games/catalog.ts';
import { describeHelpUsed } from '../../../source/match/help-used.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { RoomFiles } from '../../../source/storage/room-files.ts';
import { unwrap } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';

const MINUTE = 60_000;
const namesOf = ({ game }) => game.players.map(({ name }) => name);

/** Amy, the host, with Bob and Di, and Cy watching. */
function tableOfThree(gameId = 'monopoly-classic', settings = {}) {
  const lobby = new TestLobby();
  const table = lobby.table({ gameId, ...settings });
  return { ...table, lobby, di: lobby.enter('Di').run('join-by-code', { code: table.room.code, watch: false }) };
}

describe('ending a game now', () => {
  test.each(CATALOG.filter(({ seats }) => seats.max > 1))('is up to the host of $title, and replays', ({ id }) => {
    const { amy, room } = tableOfThree(id);
    amy.run('start');
    advance(room.session.match, 5);
    expect(amy.run('end-game', { isFor: true }).game.toAct).toBeNull();
    expect(unwrap(Timeline.of(room.session.match)).last).toEqual(room.session.match.state);
  });

  test('otherwise needs everyone who is still playing, and a wish can be taken back', () => {
    const { amy, bob, di } = tableOfThree();
    amy.run('start').move('resign');
    expect([bob.run('end-game', { isFor: true }).game.wantsToEnd, di.lastMessage]).toEqual([
      true,
      'Bob wants to end the game now: see the menu.',
    ]);
    bob.run('end-game', { isFor: false });
    expect(di.run('end-game', { isFor: true }).game.toAct).not.toBeNull();
    expect(bob.run('end-game', { isFor: true }).game.toAct).toBeNull();
  });
});

describe('a bot that plays for a person', () => {
  test.each(CATALOG)('finishes $title, and the game is marked', ({ id, subcommand: command }) => {
    const lobby = new TestLobby();
    const players = id === 'uno-stack' ? [null] : [null, 'easy'];
    const match = matchOf(id, { players, options: command === 'monopoly' ? { rounds: '5' } : {} });
    expect(lobby.seat(match).run('autoplay', { isOn: true }).game.isMyTurn).toBe(false);
    lobby.clock.advance(MINUTE);
    expect([match.status.toAct, describeHelpUsed(match.helpUsed)]).toEqual([null, "a bot's moves"]);
  });

  test('plays their seat alone, and stops when they take over', () => {
    const { amy, bob, lobby } = tableOfThree('monopoly-quick');
    amy.run('start').run('autoplay', { isOn: true });
    lobby.clock.advance(MINUTE);
    expect([bob.game.isMyTurn, bob.lastMessage]).toEqual([true, 'A bot plays for Amy.']);
    amy.run('autoplay', { isOn: false });
    while (amy.game.toAct !== 0) advance(lobby.rooms[0].session.match, 1);
    lobby.clock.advance(MINUTE);
    expect(amy.game.isMyTurn).toBe(true);
  });

  test('does not show its cards at a shared keyboard', () => {
    const match = matchOf('uno-classic', { players: 2 });
    const { game } = new TestLobby().seat(match).run('autoplay', { isOn: true });
    expect(game.view.seat).toBe(1 - match.status.toAct);
  });
});

describe('a limit on minutes', () => {
  test('counts down, waits during a pause, and then calls the last round once', () => {
    const lobby = new TestLobby();
    const match = matchOf('monopoly-classic', { options: { minutes: '3' } });
    const client = lobby.seat(match);
    lobby.clock.advance(MINUTE);
    client.run('pause-bots', { isPaused: true });
    lobby.clock.advance(10 * MINUTE);
    expect(client.run('pause-bots', { isPaused: false }).game.minutesLeft).toBe(2);
    lobby.clock.advance(2 * MINUTE - 1);
    expect([match.moveNumber, client.game.minutesLeft]).toEqual([0, 1]);
    lobby.clock.advance(10 * MINUTE);
    expect([match.moves.map(({ move }) => move), client.game.minutesLeft]).toEqual([['', 'time-up'], null]);
    expect([advance(match).state.table.round, unwrap(Timeline.of(match)).last]).toEqual([1, match.state]);
  });

  test('does not spoil a move that was on its way, and is not put off by an undo', () => {
    const lobby = new TestLobby();
    const match = matchOf('monopoly-classic', { options: { minutes: '1' } });
    const client = lobby.seat(match).move('roll');
    const [answer] = client.choices;
    lobby.clock.advance(MINUTE);
    client.run('move', { move: answer, moveNumber: 1 }).run('undo').run('undo');
    lobby.clock.advance();
    expect(match.moves.map(({ move }) => move)).toEqual(['', 'time-up']);
  });

  test('goes on from where it was after a restart', () => {
    const folder = scratchFolder();
    const start = () => new TestLobby({ folder, saving: 'from-deal', roomFiles: new RoomFiles(folder) });
    const first = start();
    const { amy } = first.table({ gameId: 'monopoly-classic' });
    amy.run('set-options', { options: { minutes: '30' } }).run('start');
    first.clock.advance(10 * MINUTE);
    amy.move('roll');
    first.stop();
    const second = start();
    const back = second.enter('Amy', { key: 'key of Amy' });
    back.run('arrive');
    expect(back.game.minutesLeft).toBe(20);
  });
});

describe('the order of play', () => {
  test('is drawn from the seed, and each person keeps their own seat', () => {
    const orders = [...'aabcdef'].map((seed) => {
      const { amy, bob, di } = tableOfThree('monopoly-quick', { seed, isShuffled: true });
      const names = namesOf(amy.run('start'));
      expect([amy, bob, di].map(({ game }) => names[game.seats[0]])).toEqual(['Amy', 'Bob', 'Di']);
      return names.join();
    });
    expect(orders[0]).toBe(orders[1]);
    expect(new Set(orders).size).toBeGreaterThan(2);
  });

  test('is shuffled at a new table', () => {
    const { room } = new TestLobby()
      .enter('Amy')
      .run('open', { gameId: 'uno-classic', bots: [], isPrivate: true, start: false });
    expect(room.isShuffled).toBe(true);
  });

  test('moves on by one with each rematch', () => {
    const { amy } = tableOfThree();
    const again = () => namesOf(amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false }));
    expect([namesOf(amy.run('start')), again(), again()]).toEqual([
      ['Amy', 'Bob', 'Di'],
      ['Bob', 'Di', 'Amy'],
      ['Di', 'Amy', 'Bob'],
    ]);
  });
});

test('each player picks their own piece in a classic game, and keeps it through a shuffle and a rematch', () => {
  const { amy, bob } = tableOfThree('monopoly-classic', { isShuffled: true });
  const piece = bob.room.pieces.at(-1);
  const pieceOfBob = () => bob.game.view.table.players[bob.game.seats[0]].piece;
  bob.run('set-piece', { seat: 1, piece });
  expect([piece, 'Anvil'].map((one) => amy.send('set-piece', { seat: 0, piece: one }).reason)).toEqual([
    `Bob has the ${piece}`,
    'there is no piece "Anvil"',
  ]);
  amy.run('start');
  expect(pieceOfBob()).toBe(piece);
  amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
  expect([pieceOfBob(), tableOfThree('monopoly-quick').amy.room.pieces]).toEqual([piece, []]);
});

test('a wish to end the game waits for a player whose bot is playing, and no longer once they are out', () => {
  const lobby = new TestLobby();
  const { amy, bob } = lobby.table({ gameId: 'monopoly-classic', bots: ['normal'] });
  amy.run('start').run('autoplay', { isOn: true });
  bob.run('end-game', { isFor: true });
  lobby.clock.advance(1000);
  expect(bob.game.toAct).not.toBeNull();
  amy.move('resign');
  lobby.clock.advance(1000);
  expect(bob.game.toAct).toBeNull();
});
