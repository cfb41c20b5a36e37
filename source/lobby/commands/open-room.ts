import { initialOptions } from '../../core/options.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { type AnyGame, findGame } from '../../games/catalog.ts';
import { isOpenDaily } from '../../match/daily-deal.ts';
import { Match } from '../../match/match.ts';
import { checkPlayers } from '../../match/players.ts';
import { newSeed, utcDate } from '../../match/seeds.ts';
import { loadTourSetup } from '../../storage/prepared-setup.ts';
import { findTourTable } from '../../tour/catalog.ts';
import { readHomeRooms } from '../archive/home-rooms.ts';
import { unfinishedAttempt, unfinishedDaily } from '../archive/unfinished-games.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Command, GameRequest } from '../protocol/commands.ts';
import { defaultPerson } from '../protocol/defaults.ts';
import { RoomSetup } from '../room/room-setup.ts';
import { newSeat } from '../seating/room-seat.ts';
import { detachFromRooms, hostedElsewhere, reopenAtHome } from './reopen-room.ts';

/** Looks up a game by the id that a client sent, or refuses an unknown id. */
export function checkGame(id: string): Result<AnyGame> {
  const game = findGame(id);
  return game === undefined ? refuse(`there is no game ${quote(id)}`) : ok(game);
}

/** Opens a room that others can join, with its host in the first seat. */
export function openRoom(command: Command<'open'>, host: Member, lobby: Lobby): Result {
  const { gameId, options, bots, isPrivate, start } = command;
  const game = checkGame(gameId);
  if (!game.ok) return game;
  const setup = new RoomSetup(
    { game: game.value, options: initialOptions(game.value), isPrivate, isShuffled: true, turnSeconds: 0 },
    [],
    false,
  );
  setup.addPerson(host);
  const steps = [...bots.map((bot) => setup.addBot(bot, host)), setup.chooseGame(game.value, options)];
  return steps.find((step) => !step.ok) ?? open(lobby, host, setup, start);
}

/** Opens a room for play at one keyboard, in which the host controls every human player's seat. */
export function openLocalRoom({ request, start }: Command<'open-local'>, host: Member, lobby: Lobby): Result {
  const game = checkGame(request.gameId);
  if (!game.ok) return game;
  const { saves, clock } = lobby.options;
  const saveId = request.daily && !request.isFresh ? unfinishedDaily(saves, utcDate(clock.now())) : undefined;
  if (saveId !== undefined) return resumeLocalGame(saveId, host, lobby);
  const setup = localSetup(game.value, request, host);
  const options = setup.setOptions(request.options, host);
  return options.ok ? open(lobby, host, setup, start) : options;
}

/** Opens a private room on a server and starts its game, with the host controlling every human player's seat. */
export function startPrivateGame({ request }: Command<'start-private'>, host: Member, lobby: Lobby): Result {
  const game = checkGame(request.gameId);
  if (!game.ok) return game;
  const { seed, daily, isShuffled = false } = request;
  const players = checkPlayers({ game: game.value, options: request.options }, request.players);
  if (!players.ok) return players;
  const seats = players.value.map((player) => newSeat(player, host));
  const [first] = seats.flatMap(({ claim }) => claim ?? []);
  if (first === undefined) return refuse('one of the seats must be yours');
  const settings = { game: game.value, options: {}, seed, daily, isShuffled, isDealKnown: seed !== undefined };
  const setup = new RoomSetup(
    { ...settings, isPrivate: true, turnSeconds: 0 },
    // All the host's seats share one set of credentials, so that a single rejoin code recovers them together.
    seats.map((seat) => ({ ...seat, claim: seat.claim && first })),
    false,
  );
  const options = setup.setOptions(request.options, host);
  return options.ok ? open(lobby, host, setup, true) : options;
}

/** Resumes a saved game. A game that was hosted for friends can reopen its room, paused until the friends return. */
export function resumeGame({ saveId, withFriends }: Command<'resume'>, host: Member, lobby: Lobby): Result {
  const stored = withFriends ? readHomeRooms(lobby.options).find(({ data }) => data.save === saveId) : undefined;
  if (stored !== undefined && lobby.options.saves.isOpenElsewhere(saveId)) return hostedElsewhere(saveId);
  // If the room in which the game was played online cannot be reopened, resume the game locally, with all the players
  // sharing this machine. That loses the room's chat history, but the game can still be finished.
  return stored !== undefined && reopenAtHome(lobby, host, stored).ok ? OK : resumeLocalGame(saveId, host, lobby);
}

/** Opens a local room in which a finished game is played again from a chosen move. */
export function openSecondTry({ source, moveNumber }: Command<'open-second-try'>, host: Member, lobby: Lobby): Result {
  const read = lobby.options.saves.findHistory(source);
  return openMatch(read.ok ? Match.secondTry(read.value, moveNumber) : read, host, lobby);
}

/** Opens a local room for a table of the Tour. An attempt that the host has left unfinished goes on. */
export function openTourTable({ id }: Command<'open-tour'>, host: Member, lobby: Lobby): Result {
  const table = findTourTable(id);
  if (table === undefined) return refuse(`the Tour has no table ${quote(id)}`);
  const person = defaultPerson(host.settings);
  const saveId = unfinishedAttempt(lobby.options.saves, id, person.name);
  if (saveId !== undefined) return resumeLocalGame(saveId, host, lobby);
  const setup = loadTourSetup(table, person, newSeed(table.rivals.length + 1));
  return openMatch(setup.ok ? Match.start(setup.value) : setup, host, lobby);
}

/** Opens a local room for a match that has been made without a set-up screen, or passes on why there is none. */
export function openMatch(match: Result<Match>, host: Member, lobby: Lobby): Result {
  if (!match.ok) return match;
  const room = lobby.open(host, localSetup(match.value.game, match.value.config, host));
  return room.ok ? room.value.begin(match.value) : room;
}

function resumeLocalGame(saveId: string, host: Member, lobby: Lobby): Result {
  const { saves, clock } = lobby.options;
  const unfinished = saves.readUnfinished(saveId);
  // Resuming a game that is open in another window normally makes a copy of the game. The daily deal must not be
  // copied, because the player could play the copy to learn the order of the cards, and then cheat in the original.
  if (unfinished !== null && isOpenDaily(unfinished, clock.now()) && saves.isOpenElsewhere(saveId))
    return refuse('the daily deal is open in another window');
  const wasHosted = unfinished === null ? ok(false) : detachFromRooms(lobby, unfinished);
  if (!wasHosted.ok) return wasHosted;
  const saved = saves.resume(saveId);
  if (!saved.ok) return saved;
  const { match, autosave } = saved.value;
  if (wasHosted.value) match.setNotice('This game now goes on at this keyboard, and cannot be hosted again.');
  const room = lobby.open(host, localSetup(match.game, match.config, host));
  if (room.ok) room.value.startSession(match, autosave);
  else autosave.close();
  return room.ok ? OK : room;
}

function localSetup(
  game: AnyGame,
  { players, options, seed, daily, isPreset, isShuffled = false }: Omit<GameRequest, 'gameId'>,
  host: Member,
): RoomSetup {
  const seats = players.map((player) => newSeat(player, host));
  return new RoomSetup(
    { game, options, seed, daily, isPreset, isShuffled, isPrivate: true, turnSeconds: 0 },
    seats,
    true,
  );
}

/** Opens a room and optionally starts its game, which is dealt first so that a failed deal leaves no empty room. */
function open(lobby: Lobby, host: Member, setup: RoomSetup, start: boolean): Result {
  const match = start ? setup.deal(lobby.options.clock.now(), host) : null;
  const room = match?.ok === false ? match : lobby.open(host, setup);
  if (!room.ok) return room;
  return match === null ? OK : room.value.start(host, match);
}
