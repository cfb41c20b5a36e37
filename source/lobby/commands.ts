import { OK, type Result, refuse } from '../core/result.ts';
import { formatList } from '../core/text.ts';
import { type Command, type CommandFields, TURN_SECONDS } from './client.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import { checkGame, openLocalRoom, openRoom, resumeLocalGame } from './open-room.ts';
import {
  atKeyboard,
  beforeGame,
  type Handler,
  hostAfterGame,
  hostBeforeGame,
  inGame,
  inLobby,
  inRoom,
} from './permissions.ts';
import { hasClaim } from './room-seat.ts';

/** Every command: who may send it, and what it does. */
const HANDLERS: { readonly [Type in keyof CommandFields]: Handler<Command<Type>> } = {
  'set-preferences': ({ preferences }, member) => {
    member.changeSettings((settings) => ({ ...settings, ...preferences }));
    return OK;
  },
  'dismiss-notice': (_command, member) => {
    member.setNotice();
    return OK;
  },
  'note-tip': ({ tip }, member) => {
    member.changeSettings((settings) => ({ ...settings, seenTips: [...new Set([...settings.seenTips, tip])] }));
    return OK;
  },

  'set-name': inLobby(({ name }, member) => member.rename(name)),
  open: inLobby(openRoom),
  'open-local': atKeyboard(openLocalRoom),
  resume: atKeyboard(resumeLocalGame),
  join: inLobby(({ roomId, watch }, member, lobby) => {
    const room = lobby.rooms.find(({ id, isListed }) => id === roomId && isListed);
    return room === undefined ? refuse('that table is no longer open') : lobby.join(member, room, watch);
  }),
  'join-by-code': inLobby(({ code, watch }, member, lobby) => lobby.joinByCode(member, code, watch)),
  rejoin: inLobby(({ roomId, seat: index }, member, lobby) => {
    const room = lobby.rooms.find(({ id }) => id === roomId);
    const seat = room?.setup.seats[index];
    return room && seat && hasClaim(member, seat) ? room.rejoin(member, seat) : refuse('that seat is not yours');
  }),

  say: inRoom(({ text }, room, member) => room.say(member, text)),
  leave: inRoom(({ keepSeat }, room, member) => room.leave(member, keepSeat)),

  'choose-game': hostBeforeGame(({ gameId }, { setup }) => {
    const game = checkGame(gameId);
    return game.ok ? setup.chooseGame(game.value) : game;
  }),
  'set-options': hostBeforeGame(({ options }, { setup }) => setup.setOptions(options)),
  'set-timer': hostBeforeGame(({ seconds }, { setup }) =>
    TURN_SECONDS.includes(seconds)
      ? setup.configure({ turnSeconds: seconds })
      : refuse(`the timer must be ${formatList(TURN_SECONDS.map(String), 'or')} seconds`),
  ),
  'set-private': hostBeforeGame(({ isPrivate }, { setup }) => setup.configure({ isPrivate })),
  'set-shuffle': hostBeforeGame(({ isShuffled }, { setup }) => setup.configure({ isShuffled })),
  'set-piece': beforeGame(({ seat, piece }, { setup }, member) => setup.setPiece(seat, piece, member)),
  'add-bot': hostBeforeGame((_command, { setup }, host) => setup.addBot('normal', host)),
  'set-bot': hostBeforeGame(({ seat, level }, { setup }, host) => setup.setBot(seat, level, host)),
  'rename-seat': hostBeforeGame(({ seat, name }, { setup }) => setup.renameSeat(seat, name)),
  'remove-seat': hostBeforeGame(({ seat }, { setup }) => setup.removeSeat(seat)),
  start: hostBeforeGame((_command, room) => room.start()),

  move: inGame(({ move, moveNumber, seat }, session, seats) => session.move(seats, move, moveNumber, seat)),
  'move-after-pause': inGame(({ move, moveNumber }, session, seats) => session.moveAfterPause(seats, move, moveNumber)),
  instruct: inGame((command, session, seats) => session.instruct(seats, command)),
  undo: inGame((_command, session, seats) => session.rewind(seats, 'undo')),
  redo: inGame((_command, session, seats) => session.rewind(seats, 'redo')),
  hint: inGame((command, session, seats) => session.requestHint(seats, command)),
  skip: inGame((_command, session, seats) => session.skip(seats)),
  pause: inGame(({ isPaused }, session, seats) => session.pause(seats, isPaused)),
  autoplay: inGame(({ isOn }, session, seats) => session.autoplay(seats, isOn)),
  'end-game': inGame(({ isFor }, session, seats, isHost) => session.voteToEnd(seats, isHost, isFor)),

  rematch: hostAfterGame(({ sameDeal }, room, session, host) =>
    sameDeal && !session.isAlone(room.seatsOf(host))
      ? refuse('a deal cannot be played again when others are playing')
      : room.rematch(session, sameDeal),
  ),
  reopen: hostAfterGame((_command, room) => room.reopen('The table is open again.')),
};

/** The type of every command. */
export const COMMAND_TYPES: readonly string[] = Object.keys(HANDLERS);

/** Carries out a member's command, or refuses it. */
export function runCommand<Type extends keyof CommandFields>(
  command: Command<Type>,
  member: Member,
  lobby: Lobby,
): Result {
  return HANDLERS[command.type](command, member, lobby);
}
