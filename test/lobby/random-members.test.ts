import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Random, seedState } from '../../source/core/random.ts';
import { frontOf } from '../../source/games/uno/classic/model/two-sided-card.ts';
import { LIMITS } from '../../source/lobby/limits.ts';
import { FakeClock } from '../support/clock.ts';
import { COMMAND_TYPES } from '../support/commands.ts';
import { storingLobby } from '../support/lobby.ts';
import { scratchFolder } from '../support/program.ts';

const NAMES = ['Amy', 'Bob', 'Cy', 'Di', 'Eve'];
const GAMES = ['uno-classic', 'uno-flip', 'uno-no-mercy', 'monopoly-classic', 'monopoly-quick'];
const STEPS = 300;

/** These would only move a person to a table of their own, or are for whoever is at the server's keyboard. */
const ELSEWHERE = ['open', 'start-private', 'open-local', 'open-second-try'];

/**
 * A server with one table, and five people of whom two have no key. Each remembers every rejoin code that they were ever told,
 * and tries them all. The test keeps its own account of whose each code is, from who is told it first.
 */
class Evening {
  folder = scratchFolder();
  clock = new FakeClock();
  owners = new Map();
  counts = { moves: 0, transfers: 0, restarts: 0, hands: 0, returns: 0 };

  constructor(seed) {
    this.random = new Random(seedState(`evening ${seed}`));
    this.lobby = storingLobby(this.folder, {}, this.clock);
    this.people = NAMES.map((name, index) => ({ name, key: index % 2 ? null : `key of ${name}`, codes: [] }));
    const [amy, ...others] = this.people.map((person) => this.connect(person));
    amy.run('open', { gameId: GAMES[seed % GAMES.length], bots: ['easy'], isPrivate: false, start: false });
    for (const [index, other] of others.entries()) other.run('join-by-code', { code: amy.room.code, watch: index > 1 });
    amy.run('start');
    this.check();
  }

  get room() {
    return this.lobby.rooms[0];
  }

  get connected() {
    return this.people.filter(({ client }) => this.lobby.members.has(client.member));
  }

  connect(person) {
    // A name proves nothing, so some come back under another's.
    const name = person.client && this.random.below(3) === 0 ? this.random.pick(NAMES) : person.name;
    person.client = this.lobby.enter(name, { key: person.key, address: `address of ${person.name}`, pace: 'fast' });
    return person.client;
  }

  step() {
    const { random, lobby } = this;
    const person = random.pick(this.people);
    const roll = random.below(100);
    if (roll < 1) this.restart();
    else if (roll < 10) this.clock.advance(random.pick([200, 5000, LIMITS.graceMs]));
    else if (!lobby.members.has(person.client.member)) this.connect(person);
    else if (person.client.room === null && roll < 80) this.comeBack(person);
    else if (roll < 16) lobby.disconnect(person.client.member);
    else if (roll < 40) this.playAlong();
    else this.command(person.client);
  }

  /** Does what would be done at a real table, so that the game and its seats get somewhere. */
  playAlong() {
    const clients = this.connected.map(({ client }) => client).filter(({ room }) => room?.game);
    const host = clients.find(({ room }) => room.isHost);
    const givable = host?.room.seats.find(({ isGivable }) => isGivable);
    const [spectator] = host?.room.spectators ?? [];
    if (givable && spectator)
      this.counts.transfers += Number(host.send('give-seat', { name: givable.name, memberId: spectator.id }).ok);
    else if (host?.game.result) host.send('rematch', { sameDeal: false });
    else this.counts.moves += Number(clients.find(({ game }) => game.isMyTurn)?.move() !== undefined);
  }

  restart() {
    this.lobby.stopStoring();
    for (const member of [...this.lobby.members]) this.lobby.disconnect(member);
    this.lobby.stop();
    this.lobby = storingLobby(this.folder, {}, this.clock);
    this.counts.restarts++;
  }

  comeBack({ client, codes }) {
    const code = this.random.pick([...codes, codes.at(-1) ?? this.room.code, this.room.code]);
    if (this.random.below(2) === 0) client.send('arrive');
    client.send('join-by-code', { code, watch: false });
    this.counts.returns += Number(client.room?.game?.seats.length > 0);
  }

  command(client) {
    const { random, room } = this;
    const type = random.pick(COMMAND_TYPES.filter((one) => !ELSEWHERE.includes(one)));
    const flag = () => random.below(2) === 0;
    const choices = client.room?.game ? client.choices : [];
    const move = random.pick(random.below(10) === 0 || choices.length === 0 ? ['resign', 'catch', 'roll'] : choices);
    const spectators = room.seating.spectators;
    client.send(type, {
      move,
      moves: [move],
      moveNumber: room.session?.match.moveNumber ?? 0,
      name: random.pick(room.setup.seats).name,
      partner: room.setup.seats[0].name,
      memberId: random.pick(spectators.length > 0 ? spectators : [client.member]).id,
      seat: flag() && type === 'move' ? undefined : random.below(room.setup.seats.length),
      roomId: room.id,
      request: { page: type === 'read-archive' && flag() ? 'records' : 'menu' },
      code: room.code,
      saveId: room.session?.autosave.id ?? 'none',
      gameId: random.pick(GAMES),
      seconds: random.pick([0, 15]),
      keepSeat: random.below(4) > 0,
      ...{ text: 'Hello', tip: 'auction', level: 'easy', piece: null, options: {}, preferences: {} },
      ...Object.fromEntries(
        ['watch', 'isYes', 'isOn', 'isFor', 'isPaused', 'isMuted', 'isShuffled', 'sameDeal'].map((key) => [
          key,
          flag(),
        ]),
      ),
      isPrivate: false,
    });
  }

  /** Each person is told only their own code, and sees only the hand of the seat that has it. */
  check() {
    const { room, connected } = this;
    for (const person of connected) {
      const code = person.client.room?.rejoinCode;
      if (!code || this.owners.has(code)) continue;
      this.owners.set(code, person.name);
      person.codes.push(code);
    }
    for (const { name, client } of connected) {
      const text = JSON.stringify({ ...client.snapshot, room: { ...client.room, game: null } });
      const ownerOf = (seat) => this.owners.get(room.setup.seats[seat].claim?.rejoinCode);
      expect([...this.owners].filter(([code, owner]) => owner !== name && text.includes(code))).toEqual([]);
      expect(client.snapshot.heldSeats.filter(({ seat }) => ownerOf(seat) !== name)).toEqual([]);
      const game = client.room?.game;
      if (!game || game.toAct === null) continue;
      const { view, seats, log } = game;
      const isOwn = (seat) => seat === null || seat === undefined || ownerOf(seat) === name;
      const privateSeats = log.flat().map(({ only }) => only);
      expect([...seats, view.seat, ...privateSeats].filter((seat) => !isOwn(seat))).toEqual([]);
      expect(game.seed).toBeNull();
      if (view.hand === undefined) continue;
      expect(view.hand).toEqual(room.session.match.state.hands[view.seat]?.map(frontOf) ?? []);
      this.counts.hands += Number(view.hand.length > 0);
    }
  }

  /** Everyone comes back but a host who is away. Within the grace period there is another, and the game goes on. */
  expectToMoveOn() {
    const { room, clock } = this;
    for (const person of this.people) {
      const client = this.lobby.members.has(person.client.member) ? person.client : this.connect(person);
      const own = room.setup.seats.find(({ claim }) => this.owners.get(claim?.rejoinCode) === person.name);
      if (own === undefined || own.member !== null || own === room.seating.hostRole.seat) continue;
      client.send('leave', { keepSeat: true });
      clock.advance(LIMITS.lockoutMs / LIMITS.guesses);
      client.send('join-by-code', { code: own.claim?.rejoinCode ?? '', watch: false });
    }
    const present = this.people.map(({ client }) => client).filter((client) => client.room?.game?.seats.length > 0);
    if (present.length === 0 || room.session.isOver) return false;
    const { match } = room.session;
    const { moveNumber } = match;
    for (let waited = 0; match.moveNumber < moveNumber + 3 && match.status.toAct !== null; waited += 5000) {
      expect(waited).toBeLessThanOrEqual(2 * LIMITS.graceMs + 15_000);
      for (const client of present) {
        client.send('wake');
        client.send('pause-bots', { isPaused: false });
        client.send('pause-game', { isPaused: false });
        if (client.game.isMyTurn) client.move();
      }
      clock.advance(5000);
    }
    for (const client of present) client.send('wake');
    clock.advance(room.seating.host === null ? LIMITS.graceMs : 0);
    expect(room.seating.host).not.toBeNull();
    return true;
  }
}

/** Makes the seeds of new games and reshuffles repeatable, until the test ends. */
function fixSeeds() {
  let deals = 0;
  const randomBytes = vi.spyOn(crypto, 'randomBytes').mockImplementation(() => ({ toString: () => `deal ${deals++}` }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    randomBytes.mockRestore();
    syncBuiltinESMExports();
  });
}

test('whatever members send, and however they drop and the server restarts, none gets a hand or a code that is not theirs, and the game moves on', () => {
  const totals = { moves: 0, transfers: 0, restarts: 0, hands: 0, returns: 0, movedOn: 0 };
  fixSeeds();
  for (let seed = 0; seed < 16; seed++) {
    const evening = new Evening(seed);
    for (let step = 1; step <= STEPS && evening.room !== undefined; step++) {
      evening.step();
      if (evening.room !== undefined && step % 100 === 0) totals.movedOn += Number(evening.expectToMoveOn());
      if (evening.room !== undefined) evening.check();
    }
    expect(evening.lobby.log.filter((line) => /error|cannot be restored/.test(line))).toEqual([]);
    for (const [name, count] of Object.entries(evening.counts)) totals[name] += count;
    evening.lobby.stop();
  }
  expect(Object.entries(totals).filter(([, count]) => count < 10)).toEqual([]);
});
