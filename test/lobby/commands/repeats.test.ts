import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchFrom } from '../../support/matches.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { unoTable } from '../../support/uno-scenes.ts';

const STEP_MS = 200;
const toggling = (type, field) => (client, count) => client.send(type, { [field]: count % 2 === 0 });
const moving = (moveFor) => (client, count) =>
  client.send('move', { move: moveFor(count), moveNumber: client.game.moveNumber });

/** What a player can send over and over while it is not their turn. */
const REPEATS = {
  autoplay: toggling('autoplay', 'isOn'),
  'a wish to end': toggling('end-game', 'isFor'),
  'an empty instruction': (client) => client.send('instruct', { moves: [], replaces: true }),
  'a mortgage and its lifting': moving((count) => `${count % 2 === 0 ? '' : 'un'}mortgage 1`),
  'an offer and its withdrawal': moving((count) => (count % 2 === 0 ? 'offer 1 give $1' : 'withdraw 1')),
  'leaving and coming back': (client) => client.send('leave', { keepSeat: true }) && client.send('arrive'),
};

/** A shared table at the normal pace, on which a scene is played. Its seats are Bolt's, Amy's and Bob's. */
function playing(scene, settings) {
  const lobby = new TestLobby();
  const table = lobby.table({ gameId: scene.game.id, bots: ['easy'], ...settings }, { pace: 'normal' });
  const { seats } = table.room.setup;
  table.room.setup.seats = [seats[1], seats[0], seats[2]];
  const match = matchFrom(scene, ['easy', null, null]);
  table.room.startSession(match, null);
  return { ...table, lobby, match, clock: lobby.clock };
}

/** How long it takes until something has happened, while Bob repeats something. */
function timeUntil({ bob, clock }, hasHappened, repeat = () => undefined) {
  const start = clock.now();
  for (let count = 0; !hasHappened() && count < 200; count++) {
    repeat(bob, count);
    for (let ms = 0; ms < STEP_MS && !hasHappened(); ms += 10) clock.advance(10);
  }
  return clock.now() - start;
}

describe.each(Object.entries(REPEATS))('a player who repeats %s', (_what, repeat) => {
  const scene = (table = {}) => classic({ players: 3, deeds: owned(2, [1]), table });
  const hasMoved =
    ({ match }, seat) =>
    () =>
      match.moves.some((move) => move.seat === seat);
  const expectNoDelay = (prepare, seat) => {
    const [quiet, pestered] = [prepare(), prepare()];
    const usual = timeUntil(quiet, hasMoved(quiet, seat));
    expect([usual > 0, usual < 20_000, timeUntil(pestered, hasMoved(pestered, seat), repeat)]).toEqual([
      true,
      true,
      usual,
    ]);
  };

  test('does not delay a bot', () => {
    expectNoDelay(() => {
      const table = playing(scene());
      table.amy.run('set-preferences', { preferences: { pace: 'slow' } });
      return table;
    }, 0);
  });

  test('does not delay the turn timer', () => {
    const [quiet, pestered] = [0, 1].map(() => playing(scene({ turn: 1 }), { turnSeconds: 15 }));
    const isLate =
      ({ amy }) =>
      () =>
        amy.game.botSeats.includes(1);
    expect([timeUntil(quiet, isLate(quiet)), timeUntil(pestered, isLate(pestered), repeat)]).toEqual([15_000, 15_000]);
  });

  test('does not delay a move that is made after a pause', () => {
    expectNoDelay(() => {
      const table = playing(scene({ turn: 1 }));
      table.amy.run('move-after-pause', { move: 'roll', moveNumber: 0 });
      return table;
    }, 1);
  });

  test("does not delay the bids of another's limit", () => {
    expectNoDelay(() => {
      const table = playing(scene({ turn: 1 }).landOn(39).move('pass'));
      table.amy.run('instruct', { moves: ['bid 200'] });
      return table;
    }, 1);
  });
});

test('turning autoplay on and off does not prolong the time to catch a player', () => {
  const [quiet, pestered] = [0, 1].map(() => {
    const table = playing(unoTable(['Blue 1, Blue 2', 'Green 1, Green 2', 'Red 1, Red 2'], { table: { turn: 2 } }));
    table.bob.move('play 1 uno');
    return table;
  });
  const hasMoved =
    ({ match }) =>
    () =>
      match.moveNumber > 1;
  expect([timeUntil(quiet, hasMoved(quiet)), timeUntil(pestered, hasMoved(pestered), REPEATS.autoplay)]).toEqual([
    2000, 2000,
  ]);
});

describe("the chat's limit holds for", () => {
  const SECONDS = 20;
  /** The limit itself, and in each ten seconds the first of each kind, with the taking back of the last. */
  const MOST_LINES = LIMITS.chatBurst + SECONDS * LIMITS.chatPerSecond + 4;
  const knock = ({ lobby, room }, identity) =>
    lobby.enter('Di', identity).run('join-by-code', { code: room.code, watch: true });

  test.each([
    ['autoplay', ({ bob }, count) => REPEATS.autoplay(bob, count)],
    ['a wish to end', ({ bob }, count) => REPEATS['a wish to end'](bob, count)],
    ['leaving and coming back', ({ bob }) => REPEATS['leaving and coming back'](bob)],
    ["the host's pause", ({ amy }, count) => toggling('pause-game', 'isPaused')(amy, count)],
    ["the host's timer", ({ amy }, count) => amy.send('set-timer', { seconds: count % 2 === 0 ? 120 : 300 })],
    [
      'a spectator who comes and goes',
      ({ cy, room }) => cy.run('leave', {}).run('join-by-code', { code: room.code, watch: true }),
    ],
    ...[{ key: 'key of Di' }, {}].map((identity) => [
      `messages from one connection after another, as ${JSON.stringify(identity)}`,
      (table) => {
        const di = knock(table, identity);
        di.send('say', { text: 'Hello' });
        table.lobby.disconnect(di.member);
      },
    ]),
    [
      'ever new keys from one address',
      (table, count) =>
        table.lobby.disconnect(knock(table, { key: `key ${count}`, origin: 'network', address: '203.0.113.9' }).member),
    ],
  ])('%s', (_what, repeat) => {
    const table = new TestLobby().game({ gameId: 'uno-classic' });
    const lastId = () => table.room.chat.messages.at(-1).id;
    const before = lastId();
    for (let count = 0; count < (SECONDS * 1000) / STEP_MS; count++) {
      repeat(table, count);
      table.clock.advance(STEP_MS);
    }
    expect(lastId() - before).toBeGreaterThan(LIMITS.chatBurst);
    expect(lastId() - before).toBeLessThanOrEqual(MOST_LINES);
  });

  test('a host who ends one game after another', () => {
    const { amy } = new TestLobby().game();
    const rematches = Array.from({ length: 20 }, () => {
      amy.send('end-game', { isFor: true });
      return amy.send('rematch', { sameDeal: false }).ok;
    });
    expect(rematches.filter(Boolean).length).toBeLessThanOrEqual(LIMITS.chatBurst);
  });
});

test('someone who has used up the limit can still take their seat back, and do what they have not just done', () => {
  const { amy } = new TestLobby().game();
  amy.run('autoplay', { isOn: true });
  while (amy.send('say', { text: 'Hello' }).ok);
  amy.run('autoplay', { isOn: false }).run('pause-game', { isPaused: true }).run('pause-game', { isPaused: false });
  expect(amy.send('autoplay', { isOn: true }).reason).toBe('you have done that too often: wait a moment');
});

test('an offer cannot get round its limit as a move that is made after a pause', () => {
  const { amy } = playing(classic({ players: 3, table: { turn: 1 } }));
  expect(amy.send('move-after-pause', { move: 'offer 2 give $1', moveNumber: 0 }).reason).toBe(
    'an offer cannot be left for later',
  );
});

test('connections that overlap earn no more than a limit each', () => {
  const { lobby, room } = new TestLobby().game();
  let said = 0;
  for (let round = 0; round < 10; round++) {
    const pair = [0, 1].map(() =>
      lobby.enter('Di', { key: 'key of Di' }).run('join-by-code', { code: room.code, watch: true }),
    );
    for (const di of pair) while (di.send('say', { text: 'Hello' }).ok) said++;
    for (const { member } of pair) lobby.disconnect(member);
  }
  expect(said).toBe(2 * LIMITS.chatBurst);
});

test('a host cannot keep renewing their own time by changing the timer', () => {
  const { amy, clock, match } = new TestLobby().game({ turnSeconds: 15 });
  for (let count = 0; count < 4 && match.moveNumber === 0; count++) {
    amy.run('set-timer', { seconds: count % 2 === 0 ? 30 : 15 });
    clock.advance(10_000);
  }
  expect(match.moveNumber).toBeGreaterThan(0);
});

test('a new login name or key earns no more messages, even on loopback', () => {
  const { lobby, room } = new TestLobby().game();
  let said = 0;
  for (let round = 0; round < 10; round++) {
    const mal = lobby.enter(`Mal ${round}`, { key: round % 2 ? null : `key ${round}` });
    mal.run('join-by-code', { code: room.code, watch: true });
    while (mal.send('say', { text: 'Hello' }).ok) said++;
    lobby.disconnect(mal.member);
  }
  expect(said).toBe(LIMITS.chatBurst);
});
