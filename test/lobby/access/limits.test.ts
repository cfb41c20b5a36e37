import { expect, test } from 'vitest';
import { GuessLimit } from '../../../source/lobby/access/guess-limit.ts';
import { RateLimit } from '../../../source/lobby/access/rate-limit.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { FakeClock } from '../../support/clock.ts';
import { TestLobby } from '../../support/lobby.ts';

// Addresses kept for documentation. They are only ever compared, never connected to.
const FAR = '192.0.2.1';
const OTHER = '192.0.2.2';

test('rooms are limited for each address but loopback', () => {
  const lobby = new TestLobby({ limits: { roomsPerAddress: 2 } });
  const open = (address) =>
    lobby
      .enter('Amy', { address, origin: address === '::1' ? 'loopback' : 'network' })
      .send('open', { gameId: 'monopoly-quick', bots: [], isPrivate: false, start: false }).reason;
  expect([FAR, FAR, OTHER, '::1', '::1', '::1'].flatMap((address) => open(address) ?? [])).toEqual([]);
  expect(open(FAR)).toBe('your address already has its limit of 2 tables');
});

test('wrong guesses are counted for each address, and earned back at one a minute', () => {
  const clock = new FakeClock();
  const guesses = new GuessLimit(clock, LIMITS);
  for (let count = 0; count < LIMITS.guesses; count++) guesses.countWrongGuess(FAR);
  guesses.countWrongGuess(OTHER);
  clock.advance(59_000);
  expect([FAR, OTHER].map((address) => guesses.isLockedOut(address))).toEqual([true, false]);
  clock.advance(2000);
  expect(guesses.isLockedOut(FAR)).toBe(false);
});

test('a clock that is set back takes nothing from a rate limit', () => {
  const clock = new FakeClock();
  const limit = new RateLimit(clock, 5, 1);
  limit.spend(2);
  clock.time -= 3_600_000;
  expect(limit.available).toBe(3);
});

test('chat takes five messages at once, then one every two seconds, and none that is too long', () => {
  const lobby = new TestLobby();
  const { amy, bob } = lobby.table();
  const say = (text = 'hi') => amy.send('say', { text }).ok;
  expect([say('x'.repeat(121)), say(), say(), say(), say(), say(), say()]).toEqual([
    false,
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(bob.send('say', { text: 'hi' }).ok).toBe(true);
  lobby.clock.advance(2000);
  expect([say(), say()]).toEqual([true, false]);
});

test('a full room turns newcomers away, and still lets a player back into their seat', () => {
  const { lobby, bob, room } = new TestLobby({ limits: { roomMembers: 3 } }).game();
  const watch = (name) => lobby.enter(name).send('join-by-code', { code: room.code, watch: true }).reason;
  expect(watch('Di')).toBe('that table already has its limit of 3 people');
  bob.run('leave', { keepSeat: true });
  expect(watch('Ed')).toBeUndefined();
  expect(bob.run('arrive').game.seats).toEqual([1]);
});
