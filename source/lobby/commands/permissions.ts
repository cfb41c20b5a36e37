import { type Result, refuse } from '../../core/result.ts';
import { ONLY_OWN_SEATS } from '../access/bans.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Room } from '../room/room.ts';
import { LOCAL_ONLY } from '../room/room-setup.ts';
import type { GameSession } from '../session/game-session.ts';

/** A function that runs one type of command for a member. Permission checks are functions that wrap a handler. */
export type Handler<Command> = (command: Command, member: Member, lobby: Lobby) => Result;

type RoomHandler<Command> = (command: Command, room: Room, member: Member) => Result;

/** Allows a command only from a member who is neither in a room nor waiting to be let into one. */
export function inLobby<Command>(handle: Handler<Command>): Handler<Command> {
  return (command, member, lobby) =>
    lobby.roomOf(member) || lobby.roomAwaitedBy(member)
      ? refuse('leave this table first')
      : handle(command, member, lobby);
}

/**
 * Allows a command only from a member who is not in a room and is free to open one. This excludes a guest who was
 * invited to a single room on a player's own machine, and a banned person who may only return to their seat.
 */
export function freeToOpen<Command>(handle: Handler<Command>): Handler<Command> {
  return inLobby((command, member, lobby) => {
    if (member.isGuest) return refuse('your invitation is for one table');
    return member.isKeptToOwnSeats ? ONLY_OWN_SEATS : handle(command, member, lobby);
  });
}

/** Allows a command only from the person at this machine's own keyboard, while they are in no room. */
export function atKeyboard<Command>(handle: Handler<Command>): Handler<Command> {
  return inLobby((command, member, lobby) => (member.isAtKeyboard ? handle(command, member, lobby) : LOCAL_ONLY));
}

/** Allows a command from any member who is in a room. */
export function inRoom<Command>(handle: RoomHandler<Command>): Handler<Command> {
  return (command, member, lobby) => {
    const room = lobby.roomOf(member);
    return room === undefined ? refuse('you are not at a table') : handle(command, room, member);
  };
}

/** Allows a command from anyone in a room that has a game. The handler is told which seats the sender holds. */
export function inGame<Command>(
  handle: (command: Command, session: GameSession, seats: number[], isHost: boolean) => Result,
): Handler<Command> {
  return inRoom((command, room, member) =>
    room.session === null
      ? refuse('the game has not started')
      : handle(command, room.session, room.seating.seatsOf(member), member === room.seating.host),
  );
}

/**
 * Wraps the handler of a command that changes a room's set-up, so that anyone in the room may send the command, but
 * only before the game starts. After the handler succeeds, the new set-up is saved and sent to the room's members.
 */
export function beforeGame<Command>(handle: RoomHandler<Command>): Handler<Command> {
  return inRoom(changingSetup(handle));
}

/** Allows a command only from the host before the game starts, and then publishes and stores the changed set-up. */
export function hostBeforeGame<Command>(handle: RoomHandler<Command>): Handler<Command> {
  return asHost(changingSetup(handle));
}

/** Allows a command only from the room's host, after the game is over. */
export function hostAfterGame<Command>(
  handle: (command: Command, room: Room, session: GameSession, host: Member) => Result,
): Handler<Command> {
  return asHost((command, room, host) =>
    room.session?.isOver ? handle(command, room, room.session, host) : refuse('the game is not over'),
  );
}

/** Allows a command only from the room's host. */
export function asHost<Command>(handle: RoomHandler<Command>): Handler<Command> {
  return inRoom((command, room, member) =>
    member === room.seating.host ? handle(command, room, member) : onlyHost(room),
  );
}

/** Allows a command from the room's host, or from the player on whose machine the room runs. */
export function asHostOrOwner<Command>(handle: RoomHandler<Command>): Handler<Command> {
  return inRoom((command, room, member) =>
    [room.seating.host, room.seating.owner].includes(member) ? handle(command, room, member) : onlyHost(room),
  );
}

/**
 * Wraps the handler of a command that posts a notice in the room's chat, such as pausing, so that nobody can flood the
 * chat with it. A quick repeat of the command counts as a chat message, and is refused if the sender is over the chat's
 * rate limit. If `isUndoing` returns true, as it does for unpausing, the command is never refused.
 */
export function announced<Command extends { readonly type: string }>(
  handle: Handler<Command>,
  isUndoing: (command: Command) => boolean = () => false,
): Handler<Command> {
  return (command, member, lobby) => {
    const room = lobby.roomOf(member);
    if (room === undefined || room.seating.members.size === 1) return handle(command, member, lobby);
    if (!isUndoing(command) && !member.allowance.chat.allows(command.type))
      return refuse('you have done that too often: wait a moment');
    const { messages } = room.chat;
    const result = handle(command, member, lobby);
    if (room.chat.messages !== messages) member.allowance.chat.count(command.type);
    return result;
  };
}

function onlyHost({ seating }: Room): Result {
  return refuse(`only ${seating.hostName ?? 'the host'} can do that`);
}

function changingSetup<Command>(handle: RoomHandler<Command>): RoomHandler<Command> {
  return (command, room, member) => {
    const result = room.session === null ? handle(command, room, member) : refuse('the game has started');
    if (result.ok) room.update();
    return result;
  };
}
