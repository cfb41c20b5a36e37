import type { Client } from './client.ts';
import { runCommand } from './commands.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import type { Room } from './room.ts';
import { hasClaim, isAway, type RoomSeat } from './room-seat.ts';
import type { RoomListing, RoomSnapshot, SeatSnapshot, Snapshot } from './snapshot.ts';

/** A member's client. This is the one place that decides what a front end is told. */
export function createClient(lobby: Lobby, member: Member): Client {
  let latest: Snapshot | null = null;
  member.changed.subscribe(() => {
    latest = null;
  });
  return {
    snapshot: () => {
      latest ??= snapshotOf(lobby, member);
      return latest;
    },
    subscribe: member.changed.subscribe,
    send: (command) => runCommand(command, member, lobby),
  };
}

function snapshotOf(lobby: Lobby, member: Member): Snapshot {
  const { name, settings, notice } = member;
  const room = lobby.roomOf(member);
  const held = room ? [] : lobby.findSeats((seat) => hasClaim(member, seat));
  return {
    name,
    settings,
    isAnimated: settings.animation && lobby.members.size <= lobby.options.limits.animatedConnections,
    notice,
    room: room ? roomSnapshotOf(room, member) : null,
    listedRooms: room ? [] : lobby.rooms.filter(({ isListed }) => isListed).map(listingOf),
    heldSeats: held.map(({ room, seat }) => ({
      room: listingOf(room),
      seat: room.setup.seats.indexOf(seat),
      isAway: isAway(seat),
    })),
  };
}

function listingOf({ id, setup, session, isJoinable }: Room): RoomListing {
  const names = setup.seats.map(({ name }) => name);
  return { id, gameId: setup.settings.game.id, names, isPlaying: session !== null, isJoinable };
}

function roomSnapshotOf(room: Room, member: Member): RoomSnapshot {
  const { code, setup, host, chat, session } = room;
  const { options, isPrivate, isShuffled, turnSeconds } = setup.settings;
  const spectators = [...room.members].filter((other) => room.seatOf(other) === undefined);
  return {
    ...listingOf(room),
    isLocal: setup.isLocal,
    code,
    rejoinCode: room.seatOf(member)?.claim?.rejoinCode ?? null,
    isHost: member === host,
    options,
    isPrivate,
    isShuffled,
    turnSeconds,
    pieces: session === null ? setup.pieces : [],
    seats: setup.seats.map((seat) => ({
      name: seat.name,
      bot: seat.bot,
      piece: seat.piece,
      status: statusOf(seat, host),
      isMine: seat.member === member,
    })),
    spectators: spectators.map(({ name }) => name),
    chat: chat.messages,
    maxChatLength: chat.maxLength,
    game: session?.snapshot(room.seatsOf(member)) ?? null,
  };
}

function statusOf({ bot, claim, member, isCovered }: RoomSeat, host: Member | null): SeatSnapshot['status'] {
  if (claim === null) return bot === null ? 'left' : 'bot';
  if (member === null) return isCovered ? 'covered' : 'away';
  return member === host ? 'host' : 'here';
}
