import { onTestFinished } from 'vitest';
import { gameById } from '../../source/games/catalog.ts';
import { admit } from '../../source/lobby/access/arrival.ts';
import { Bans } from '../../source/lobby/access/bans.ts';
import { GuestNames } from '../../source/lobby/access/guest-names.ts';
import { createClient } from '../../source/lobby/create-client.ts';
import { LIMITS } from '../../source/lobby/limits.ts';
import { Lobby } from '../../source/lobby/lobby.ts';
import { RoomSetup } from '../../source/lobby/room/room-setup.ts';
import { newSeat } from '../../source/lobby/seating/room-seat.ts';
import { bansFile, namesFile, unlistedFile } from '../../source/storage/guest-files.ts';
import { Records } from '../../source/storage/records/records.ts';
import { RoomFiles } from '../../source/storage/room-files.ts';
import { Saves } from '../../source/storage/saves/saves.ts';
import { DEFAULT_SETTINGS } from '../../source/storage/settings.ts';
import { FakeClock } from './clock.ts';
import { unwrap } from './games.ts';
import { scratchFolder } from './program.ts';

/** A client, with short ways to read its snapshot and to send commands. */
export class TestClient {
  constructor(client, member) {
    this.client = client;
    this.member = member;
  }

  get snapshot() {
    return this.client.snapshot();
  }

  get room() {
    return this.snapshot.room;
  }

  get game() {
    return this.room.game;
  }

  /** The rooms that its main menu offers to reopen. */
  get keptRooms() {
    return this.run('read-archive', { request: { page: 'menu' } }).snapshot.archive.keptRooms;
  }

  /** The latest line of the room's chat. */
  get lastMessage() {
    return this.room.chat.at(-1).text;
  }

  /** How each seat of its room is held. */
  get statuses() {
    return this.room.seats.map(({ status }) => status);
  }

  /** The moves that it could make now. */
  get choices() {
    const rules = gameById(this.game.gameId);
    return rules.rules.choices(this.game.view).map(rules.codec.formatAction);
  }

  send(type, fields = {}) {
    let answer = null;
    this.client.send({ type, ...fields }, (result) => {
      answer = result;
    });
    return answer;
  }

  /** Sends a command that must be carried out. */
  run(type, fields) {
    unwrap(this.send(type, fields));
    return this;
  }

  /** Makes a move that must be legal: by default, its first choice. */
  move(move = this.choices[0]) {
    return this.run('move', { move, moveNumber: this.game.moveNumber });
  }
}

/** Has someone log in to any lobby. */
export function logIn(lobby, user, identity = {}) {
  const member = admit(lobby, { user, key: null, address: '::1', origin: 'loopback', ...identity });
  return member.ok ? new TestClient(createClient(lobby, member.value), member.value) : member;
}

/** A lobby that stores all that a server does in a folder. Another on the same folder is that server after a restart. */
export function storingLobby(folder, limits = {}, clock = undefined) {
  const names = new GuestNames(namesFile(folder), limits.names ?? LIMITS.names, () => undefined);
  const bans = new Bans(bansFile(folder), unwrap(bansFile(folder).read()));
  return new TestLobby({ folder, limits, clock, names, bans, saving: 'from-deal', roomFiles: new RoomFiles(folder) });
}

/** A lobby on a fake clock, with no transport. It stops with the test. */
export class TestLobby extends Lobby {
  constructor({ limits, clock = new FakeClock(), folder = scratchFolder(), ...options } = {}) {
    const log = [];
    const saves = options.saves ?? new Saves(folder);
    const isHome = options.place === 'home';
    super({
      clock,
      limits: { ...LIMITS, ...limits },
      log: (line) => log.push(line),
      saves,
      records: new Records(folder, isHome ? saves : null),
      unlisted: isHome ? null : unlistedFile(folder),
      place: 'server',
      saving: 'never',
      roomFiles: null,
      ...options,
    });
    Object.assign(this, { clock, log });
    onTestFinished(() => this.stop());
  }

  /** Connects someone. */
  enter(user, { pace = 'instant', animation = false, ...identity } = {}) {
    const who = { user, key: null, address: '::1', origin: 'loopback', ...identity };
    const member = this.connect(who, { ...DEFAULT_SETTINGS, pace, animation });
    return new TestClient(createClient(this, member), member);
  }

  /** Has someone log in from elsewhere, as a transport would. It gives their client, or the reason why they are refused. */
  logIn(user, identity) {
    return logIn(this, user, identity);
  }

  /** A table whose game has begun, with Amy to move. */
  game(settings, preferences) {
    const table = this.table(settings, preferences);
    table.amy.run('start');
    return { lobby: this, clock: this.clock, match: table.room.session.match, ...table };
  }

  /** A shared room before its game: Amy is the host, Bob plays, and Cy watches. */
  table({ gameId = 'monopoly-quick', bots = [], ...settings } = {}, preferences = {}) {
    const [amy, bob, cy] = ['Amy', 'Bob', 'Cy'].map((user) =>
      this.enter(user, { key: `key of ${user}`, ...preferences }),
    );
    const { code } = amy.run('open', { gameId, bots, isPrivate: false, start: false }).room;
    bob.run('join-by-code', { code, watch: false });
    cy.run('join-by-code', { code, watch: true });
    const room = this.roomOf(amy.member);
    // From inside, because no client of a shared room may choose the seed.
    room.setup.configure({ seed: 'lobby', isShuffled: false, ...settings });
    return { amy, bob, cy, room };
  }

  /** The client who holds some seats of a match in progress, by default all the people's. Another holds the rest. */
  seat(match, { seats, ...preferences } = {}) {
    const [holder, other] = ['Holder', 'Other'].map((user) => this.enter(user, preferences));
    const { players, options } = match.config;
    const roomSeats = players.map((player, seat) =>
      newSeat(player, (seats?.includes(seat) ?? true) ? holder.member : other.member),
    );
    const setup = new RoomSetup(
      { game: match.game, options, isPrivate: true, isShuffled: false, turnSeconds: 0 },
      roomSeats,
      true,
    );
    unwrap(this.open(holder.member, setup)).startSession(match, null);
    return holder;
  }
}
