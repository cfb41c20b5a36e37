import { OK, type Result, refuse } from '../../core/result.ts';
import { Match } from '../../match/match.ts';
import { nextBot } from '../../match/players.ts';
import { arrive, join, joinByCode } from '../access/arrival.ts';
import { setListed } from '../archive/records-page.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Command, CommandType } from '../protocol/commands.ts';
import { LOCAL_ONLY } from '../room/room-setup.ts';
import {
  answerRequest,
  giveSeat,
  passHosting,
  pauseGame,
  playTurn,
  removePlayer,
  removeSpectator,
  setTimer,
} from './host-powers.ts';
import {
  checkGame,
  openLocalRoom,
  openMatch,
  openRoom,
  openSecondTry,
  openTourTable,
  resumeGame,
  startPrivateGame,
} from './open-room.ts';
import {
  announced,
  asHost,
  asHostOrOwner,
  atKeyboard,
  beforeGame,
  freeToOpen,
  type Handler,
  hostAfterGame,
  hostBeforeGame,
  inGame,
  inLobby,
  inRoom,
} from './permissions.ts';
import { rename } from './rename.ts';
import { deleteRoom, reopenRoom } from './reopen-room.ts';

/** The most tips that are remembered as seen. The program has far fewer, but a client can name any. */
const MAX_TIPS = 100;

/** The handler for each type of command, wrapped in the permission check that decides who may send the command. */
const HANDLERS: { readonly [Type in CommandType]: Handler<Command<Type>> } = {
  'set-preferences': ({ preferences }, member) => {
    member.changeSettings((settings) => ({ ...settings, ...preferences }));
    return OK;
  },
  'set-notice': ({ notice }, member) => {
    member.setNotice(notice);
    return OK;
  },
  'note-tip': ({ tip }, member) => {
    member.changeSettings((settings) => ({
      ...settings,
      seenTips: [...new Set([...settings.seenTips, tip])].slice(-MAX_TIPS),
    }));
    return OK;
  },

  'set-name': ({ name }, member, lobby) => rename(lobby, member, name),
  arrive: inLobby((_command, member, lobby) => arrive(lobby, member)),
  open: freeToOpen(openRoom),
  'start-private': freeToOpen(startPrivateGame),
  'open-local': atKeyboard(openLocalRoom),
  resume: atKeyboard(resumeGame),
  // The records of a server are the one page that is not for the machine's own keyboard alone.
  'read-archive': inLobby(({ request }, { archive, isAtKeyboard, isGuest }) =>
    isAtKeyboard || (request.page === 'records' && !isGuest) ? archive.read(request) : LOCAL_ONLY,
  ),
  'answer-puzzle': atKeyboard(({ move }, { archive }, { options }) =>
    archive.answerPuzzle(move, options.saving !== 'never'),
  ),
  'play-puzzle': atKeyboard((_command, member, lobby) => openMatch(member.archive.puzzleMatch(), member, lobby)),
  'open-tour': atKeyboard(openTourTable),
  'set-listed': inLobby(({ isListed }, { archive, identity }, { options: { records, unlisted } }) => {
    const changed =
      unlisted === null ? refuse('only a server has leaders') : setListed(records, unlisted, identity.key, isListed);
    archive.reload();
    return changed;
  }),
  'delete-save': atKeyboard(({ saveId }, { archive }, { options }) => {
    const removed = options.saves.remove(saveId);
    archive.reload();
    return removed;
  }),
  'reopen-room': atKeyboard(reopenRoom),
  'delete-room': atKeyboard(deleteRoom),
  'open-second-try': atKeyboard(openSecondTry),
  join: inLobby(({ roomId, watch }, member, lobby) => {
    const room = lobby.roomWithId(roomId);
    const isOpen = room !== undefined && (room.isListed || roomId === member.invitedTo);
    return isOpen ? join(lobby, member, room, watch) : refuse('that table is no longer open');
  }),
  'join-by-code': inLobby(({ code, watch }, member, lobby) => joinByCode(lobby, member, code, watch)),
  rejoin: inLobby(({ roomId, seat: index }, member, lobby) => {
    const room = lobby.roomWithId(roomId);
    const seat = room?.setup.seats[index];
    return room && seat ? room.entrance.rejoin(member, seat) : refuse('that seat is not yours');
  }),
  'claim-seat': inLobby(
    ({ name }, member, lobby) =>
      lobby.roomWithId(member.invitedTo)?.entrance.claim(member, name) ?? refuse('that table is no longer open'),
  ),

  say: inRoom(({ text }, room, member) => room.say(member, text)),
  leave: ({ keepSeat }, member, lobby) => {
    if (!lobby.roomOf(member) && !lobby.roomAwaitedBy(member) && member.invitedTo === null)
      return refuse('you are not at a table');
    lobby.leave(member, keepSeat);
    member.dismiss();
    return OK;
  },
  'sit-down': inRoom((_command, { seating }, member) => seating.sitDown(member)),
  'ask-for-seat': inRoom(({ name }, { seatRequests }, member) => seatRequests.ask(member, name)),

  'pause-game': announced(asHost(pauseGame), ({ isPaused }) => !isPaused),
  'set-timer': announced(asHost(setTimer)),
  'play-turn': asHost(playTurn),
  'remove-player': asHost(removePlayer),
  'remove-spectator': asHost(removeSpectator),
  'give-seat': announced(asHost(giveSeat)),
  'answer-request': asHost(answerRequest),
  'pass-hosting': announced(asHostOrOwner(passHosting)),

  'choose-game': hostBeforeGame(({ gameId, options }, { setup }) => {
    const game = checkGame(gameId);
    return game.ok ? setup.chooseGame(game.value, options) : game;
  }),
  'set-options': hostBeforeGame(({ options }, { setup }, host) => setup.setOptions(options, host)),
  'set-private': hostBeforeGame(({ isPrivate }, { setup }) => setup.configure({ isPrivate })),
  'set-shuffle': hostBeforeGame(({ isShuffled }, { setup }) => setup.configure({ isShuffled })),
  'set-piece': beforeGame(({ seat, piece }, { setup }, member) => setup.setPiece(seat, piece, member)),
  'add-bot': hostBeforeGame((_command, { setup }, host) => setup.addBot(nextBot(setup.seats), host)),
  'set-bot': hostBeforeGame(({ seat, bot }, { setup }, host) => setup.setBot(seat, bot, host)),
  'rename-seat': hostBeforeGame(({ seat, name }, { setup }) => setup.renameSeat(seat, name)),
  'remove-seat': hostBeforeGame(({ seat }, { setup }) => setup.removeSeat(seat)),
  pair: hostBeforeGame(({ name, partner }, { setup }) => setup.pair(name, partner)),
  start: announced(hostBeforeGame((_command, room, host) => room.start(host))),

  move: inGame(({ move, moveNumber, seat }, session, seats) => session.move(seats, move, moveNumber, seat)),
  'move-after-pause': inGame(({ move, moveNumber }, session, seats) => session.moveAfterPause(seats, move, moveNumber)),
  instruct: inGame((command, session, seats) => session.instruct(seats, command)),
  undo: inGame((_command, session, seats) => session.rewind(seats, 'undo')),
  redo: inGame((_command, session, seats) => session.rewind(seats, 'redo')),
  hint: inGame((command, session, seats) => session.requestHint(seats, command)),
  'show-chances': inGame(({ isOn }, session, seats) => session.showChances(seats, isOn)),
  skip: inGame((_command, session, seats) => session.skip(seats)),
  'pause-bots': inGame(({ isPaused }, session, seats) => session.pauseBots(seats, isPaused)),
  autoplay: announced(
    inGame(({ isOn }, session, seats) => session.autoplay(seats, isOn)),
    ({ isOn }) => !isOn,
  ),
  wake: inGame((_command, { standIns }, seats) => {
    if (!seats.some((seat) => standIns.isIdle(seat))) return refuse('no bot has taken your seat');
    standIns.wake(seats);
    return OK;
  }),
  'mute-offers': inGame((command, session, seats) => session.muteOffers(seats, command)),
  'end-game': announced(
    inGame(({ isFor }, session, seats, isHost) => session.voteToEnd(seats, isHost, isFor)),
    ({ isFor }) => !isFor,
  ),

  rematch: announced(
    hostAfterGame(({ sameDeal }, room, session, host) =>
      sameDeal && !session.isAlone(room.seating.seatsOf(host))
        ? refuse('a deal cannot be played again when others are playing')
        : room.rematch(host, session, sameDeal),
    ),
  ),
  'second-try': announced(
    hostAfterGame(({ moveNumber }, room, session, host) => {
      if (!session.isAlone(room.seating.seatsOf(host))) return refuse('there is no second try when others are playing');
      const match = Match.secondTry(session.match, moveNumber);
      return match.ok ? room.begin(match.value) : match;
    }),
  ),
  reopen: hostAfterGame((_command, room) => room.reopen('The table is open again.')),
};

/** Runs a command that a member has sent to the lobby, or returns the reason why the command is refused. */
export function runCommand<Type extends CommandType>(command: Command<Type>, member: Member, lobby: Lobby): Result {
  if (!lobby.members.has(member)) return refuse('the connection has ended');
  return HANDLERS[command.type](command, member, lobby);
}
