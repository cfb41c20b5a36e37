import { describe, expect, test } from 'vitest';
import { unoClassic } from '../../../source/games/uno/classic/game.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { TestLobby } from '../../support/lobby.ts';
import { unoTable } from '../../support/uno-scenes.ts';

const HOUR = 3_600_000;
const TURN = 15_000;
const movers = (match) => match.moves.slice(1).map(({ seat }) => seat);
const timed = (settings, preferences) => new TestLobby().game({ turnSeconds: 15, ...settings }, preferences);
const classic = (settings, preferences) =>
  timed({ gameId: 'monopoly-classic', options: { cash: '1500' }, ...settings }, preferences);
const attempt = (client, move) => client.send('move', { move, moveNumber: client.game.moveNumber });

function finishTurn(client) {
  while (client.game.isMyTurn) client.move();
}

describe('the time for a turn', () => {
  test("can run out at the speed die's choice of a square, which a bot then makes", () => {
    const { clock, amy, bob, match } = classic({ options: { 'house-rules': 'speed-die' } });
    const chooser = () => [amy, bob].find((client) => client.game.isMyTurn && client.choices[0].startsWith('go '));
    while (chooser() === undefined) (amy.game.isMyTurn ? amy : bob).move();
    const { moveNumber } = match;
    clock.advance(TURN);
    clock.advance(1000);
    expect(match.moves[moveNumber + 1].move).toMatch(/^go \d+$/);
  });

  test('is shown to all, and then a bot plays until the turn is over', () => {
    const { clock, amy, cy, match } = timed();
    expect(cy.game.deadline).toBe(clock.now() + TURN);
    clock.advance(TURN - 1);
    expect(movers(match)).toEqual([]);
    clock.advance(1);
    expect(cy.lastMessage).toBe('Amy ran out of time, so a bot moves.');
    expect([amy.game.toAct, amy.game.deadline]).toEqual([1, clock.now() + TURN]);
  });

  test.each(['roll', 'offer 1 give $1'])("is not renewed by the player's own %s", (move) => {
    const { clock, amy } = classic();
    const { deadline } = amy.game;
    clock.advance(5000);
    expect(amy.move(move).game).toMatchObject({ isMyTurn: true, deadline });
  });

  test("runs only while the game waits for that person, and another's answer has a budget of its own", () => {
    const { clock, amy, bob } = classic();
    const leftFor = () => amy.game.deadline - clock.now();
    clock.advance(5000);
    amy.move('trade 1 give $1');
    expect([bob.game.isMyTurn, leftFor()]).toEqual([true, TURN]);
    clock.advance(4000);
    bob.move('reject');
    expect([amy.game.isMyTurn, leftFor()]).toEqual([true, TURN - 5000]);
    amy.move('trade 1 give $2');
    expect(leftFor()).toBe(TURN - 4000);
  });

  test.each([
    ['offers to a person', () => ['offer 1 give $1', 'withdraw 1']],
    ['trades with a bot', () => ['trade 2 give $1']],
    ['offers to everyone', () => ['offer 1 give $1', 'offer 2 give $1', 'withdraw 2', 'withdraw 1']],
  ])('cannot be drawn out with tiny %s', (_how, movesOf) => {
    const { clock, amy, match } = classic({ bots: ['normal'] }, { pace: 'slow' });
    // The bot sat down before Bob.
    const swap = (move) => move.replace(/ ([12])\b/, (_seat, seat) => ` ${3 - Number(seat)}`);
    const started = clock.now();
    for (let step = 0; step < 600 && match.state.table.turn === 0; step++) {
      attempt(amy, swap(movesOf()[step % movesOf().length]));
      clock.advance(200);
    }
    expect(movers(match).filter((seat) => seat === 0).length).toBeGreaterThan(5);
    expect(clock.now() - started).toBeLessThan(4 * TURN);
  });

  test('cannot be drawn out by turning autoplay on and off', () => {
    const { clock, amy, match } = timed({}, { pace: 'slow' });
    for (let ms = 0; ms < 2 * TURN; ms += 100) {
      for (const isOn of [false, true]) amy.send('autoplay', { isOn });
      clock.advance(100);
    }
    expect([match.state.table.turn, amy.game.isIdle]).toEqual([1, false]);
  });

  test('costs one turn, even if bots play all the other seats without a pause', () => {
    const { clock, amy, bob } = timed();
    bob.run('leave', { keepSeat: false });
    clock.advance(TURN);
    expect([amy.game.isMyTurn, amy.game.view.table.round]).toEqual([true, 2]);
  });

  test('once spent, leaves the rest of the turn to the bot, but not the right to resign', () => {
    const { clock, amy } = classic({ bots: ['easy'] }, { pace: 'slow' });
    clock.advance(TURN);
    expect([amy.game.isMyTurn, attempt(amy, 'roll').reason]).toEqual([
      false,
      'Too late: a bot is finishing your turn.',
    ]);
    const { moveNumber } = amy.game;
    expect(amy.send('move-after-pause', { move: 'roll', moveNumber }).ok).toBe(false);
    expect(amy.send('instruct', { moves: ['build 1'] }).reason).toContain('Too late');
    expect(amy.move('resign').game.isOut).toBe(true);
  });

  test('stands still, like the bots, while only a spectator is there', () => {
    const { clock, amy, bob, cy, match } = timed();
    for (const player of [amy, bob]) player.run('leave', { keepSeat: true });
    clock.advance(HOUR);
    expect([cy.game.deadline, movers(match)]).toEqual([null, []]);
  });

  test('can be changed in a game, which starts the turn afresh', () => {
    const { clock, amy, bob } = timed();
    clock.advance(TURN - 1);
    amy.run('set-timer', { seconds: 60 });
    expect([bob.lastMessage, bob.game.deadline]).toEqual([
      'Amy set the timer to 60 seconds a turn.',
      clock.now() + 60_000,
    ]);
    expect(amy.run('set-timer', { seconds: 0 }).game.deadline).toBeNull();
  });

  test.each([
    ['a draw', ['Blue 1, Blue 2', 'Green 1'], {}, (scene) => scene.move('draw'), false],
    ['a Skip between two', ['Red Skip, Red 2, Red 3', 'Green 1'], {}, (scene) => scene.play('Red Skip'), true],
    ['a card', ['Red 1, Red 2, Red 3', 'Green 1'], {}, (scene) => scene.play('Red 1'), true],
    [
      'a 7 that has yet to swap',
      ['Red 7, Red 2, Red 3', 'Green 1', 'Blue 1'],
      { house: 'seven-zero' },
      (scene) => scene.play('Red 7'),
      false,
    ],
  ])('in Uno, whether %s begins another turn', (_what, hands, settings, act, isNew) => {
    const scene = unoTable(hands, settings);
    const before = scene.view;
    expect(unoClassic.multiplayer.isNewTurn(before, act(scene).view)).toBe(isNew);
  });
});

describe('a player who walks away', () => {
  function afterMissing(turns) {
    const table = timed();
    for (let turn = 0; turn < turns; turn++) {
      finishTurn(table.amy);
      table.clock.advance(TURN);
    }
    finishTurn(table.amy);
    table.clock.advance();
    return table;
  }

  test('is waited for twice, and then a bot plays at once until they press a key', () => {
    expect(afterMissing(1).bob.game).toMatchObject({ isMyTurn: true, isIdle: false });
    const { clock, amy, bob } = afterMissing(2);
    expect([amy.game.isMyTurn, bob.game.isIdle, amy.statuses]).toEqual([true, true, ['host', 'idle']]);
    bob.run('wake');
    expect(amy.lastMessage).toBe('Bob took over from the bot.');
    finishTurn(amy);
    clock.advance(TURN - 1);
    expect(bob.game.isMyTurn).toBe(true);
  });

  test('must miss the turns in a row', () => {
    const { clock, amy, bob } = afterMissing(1);
    finishTurn(bob);
    finishTurn(amy);
    clock.advance(TURN);
    expect([amy.game.isMyTurn, bob.game.isIdle]).toEqual([true, false]);
  });

  test('stops being the host after a minute, and has no say in ending the game', () => {
    const { clock, bob } = timed();
    clock.advance(TURN);
    finishTurn(bob);
    clock.advance(TURN);
    expect(bob.lastMessage).toBe('Amy missed another turn: a bot plays until they are back.');
    for (let waited = 0; waited < LIMITS.graceMs; waited += 10_000) {
      expect(bob.room.isHost).toBe(false);
      finishTurn(bob);
      clock.advance(10_000);
    }
    expect(bob.lastMessage).toBe('Bob is now the host.');
    expect(bob.run('end-game', { isFor: true }).game.toAct).toBeNull();
  });

  test('is waited for after all if everyone has, so that a break does not lose the game', () => {
    const { clock, amy, match } = timed();
    clock.advance(HOUR);
    expect([amy.statuses, match.state.table.round]).toEqual([['idle', 'idle'], 2]);
    amy.run('wake');
    clock.advance();
    expect(amy.game.isMyTurn).toBe(true);
  });

  test('can have one turn played by the host, with no timer, and a repeated key does not take the next', () => {
    const { clock, amy, bob } = timed({ turnSeconds: 0 });
    finishTurn(amy);
    amy.run('play-turn', { seat: 1 });
    expect(bob.lastMessage).toBe('Amy had a bot move for Bob.');
    clock.advance();
    expect([amy.game.isMyTurn, amy.send('play-turn', { seat: 1 }).ok]).toEqual([true, false]);
  });
});

describe('offers at a shared table', () => {
  test('are limited in rate, and a refused one costs nothing', () => {
    const { clock, bob } = classic({ turnSeconds: 0 });
    expect(attempt(bob, 'offer 0 give $9999').ok).toBe(false);
    for (let amount = 1; amount <= 5; amount++) bob.move(`offer 0 give $${amount}`);
    expect(attempt(bob, 'ask 0 give $6').reason).toBe('Too many offers: wait a few seconds.');
    clock.advance(12_000);
    bob.move('offer 0 give $6');
  });

  test('can be muted, until they are unmuted or answered with another', () => {
    const { amy, bob } = classic();
    expect(amy.run('mute-offers', { seat: 1, isMuted: true }).game.mutedSeats).toEqual([1]);
    expect(attempt(bob, 'offer 0 give $1').reason).toBe('Amy is not taking offers from you.');
    amy.run('mute-offers', { seat: 1, isMuted: false });
    bob.move('offer 0 give $1');
    amy.run('mute-offers', { seat: 1, isMuted: true }).move('offer 1 give $1');
    bob.move('offer 0 give $2');
  });

  test('have no limit for someone who is alone with bots', () => {
    const amy = new TestLobby()
      .enter('Amy')
      .run('open', { gameId: 'monopoly-classic', bots: ['easy'], isPrivate: true, start: true });
    const bot = 1 - amy.game.seats[0];
    for (let amount = 1; amount <= 20; amount++) amy.move(`offer ${bot} give $${amount}`);
    expect(amy.game.moveNumber).toBe(20);
  });
});
