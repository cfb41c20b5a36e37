import { remarksOf } from '../core/game/boards.ts';
import { runCommand } from './commands/handlers.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import type { Client } from './protocol/client.ts';
import { invitationLink, sshLine } from './protocol/invitation.ts';
import type { BoardSnapshot, RequestSnapshot, RoomSnapshot, SeatSnapshot, Snapshot } from './protocol/snapshot.ts';
import { boardChoices } from './room/board-choices.ts';
import { listingOf } from './room/listing.ts';
import type { Room } from './room/room.ts';
import { isAway, type RoomSeat, rejoinCodeOf } from './seating/room-seat.ts';

/** Creates a member's handle on the lobby. A user interface learns only what this handle's snapshots contain. */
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
    send: (command, onAnswer) => {
      const answer = runCommand(command, member, lobby);
      onAnswer?.(answer);
    },
  };
}

/** Returns a room's seats as one member sees them, or as an outsider would if the member is null. */
export function seatSnapshotsOf(room: Room, member: Member | null): SeatSnapshot[] {
  return room.setup.seats.map((seat) => ({
    name: seat.name,
    bot: seat.bot,
    piece: seat.piece,
    status: statusOf(seat, room),
    isMine: member !== null && seat.member === member,
    isKeptForMe: member !== null && !room.seating.seatOf(member) && room.seating.awaySeatsOf(member).includes(seat),
    isGivable: room.transfers.checkGivable(seat).ok,
  }));
}

function snapshotOf(lobby: Lobby, member: Member): Snapshot {
  const { name, settings, notice, isGuest } = member;
  const room = lobby.roomOf(member);
  const held = room ? [] : lobby.findSeats((seat, { entrance }) => entrance.mayRejoin(member, seat));
  const invitedTo = room ? undefined : lobby.roomWithId(member.invitedTo);
  const waitingAt = room ? undefined : lobby.roomAwaitedBy(member);
  return {
    name,
    settings,
    notice: notice ?? null,
    isGuest,
    room: room ? roomSnapshotOf(lobby, room, member) : null,
    invitedTo: invitedTo ? listingOf(invitedTo) : null,
    claimableNames: invitedTo?.entrance.seatsClaimableBy(member).map((seat) => seat.name) ?? [],
    waitingAt: waitingAt ? listingOf(waitingAt) : null,
    listedRooms: room ? [] : lobby.listedRooms,
    heldSeats: held.map(({ room, seat }) => ({
      room: listingOf(room),
      seat: room.setup.seats.indexOf(seat),
      isAway: isAway(seat),
    })),
    archive: room ? null : member.archive.page,
  };
}

function roomSnapshotOf({ listening, options }: Lobby, room: Room, member: Member): RoomSnapshot {
  const { code, setup, seating, chat, session, score } = room;
  const { isPrivate, isShuffled, turnSeconds } = setup.settings;
  return {
    code,
    isPrivate,
    isShuffled,
    turnSeconds,
    score,
    isLocal: setup.isLocal,
    isAtHome: options.place === 'home',
    sshLines: listening?.addresses.map((address) => sshLine(room.invitation, address)) ?? [],
    links: listening?.sites.map((site) => invitationLink(room.invitation, site)) ?? [],
    fingerprint: listening?.fingerprint ?? null,
    relayNotice: (member === seating.owner && listening?.relayNotice) || null,
    rejoinCode: member.isAtKeyboard ? null : rejoinCodeOf(seating.seatOf(member)),
    isHost: member === seating.host,
    isOwner: member === seating.owner,
    saveId: member === seating.owner ? (session?.autosave?.id ?? null) : null,
    saveFailure: room.saveWatch.failure,
    board: session === null ? boardFor(room, member) : null,
    pieces: session === null ? setup.pieces : [],
    seats: seatSnapshotsOf(room, member),
    spectators: seating.spectators.map((other) => ({
      id: other.id,
      name: other.name,
      isMe: other === member,
      wantsToPlay: seating.latecomers.has(other),
    })),
    requests: requestsOf(room, member),
    chat: chat.messages,
    maxChatLength: options.limits.chatLength,
    game: session?.snapshot(seating.seatsOf(member)) ?? null,
    // V8 builds an object several times faster if a spread comes after its other fields.
    ...listingOf(room, boardValueFor(room, member)),
  };
}

function requestsOf({ entrance, seatRequests }: Room, member: Member): RequestSnapshot[] {
  const outside = [...entrance.waiting.keys()].map((asker): [Member, null] => [asker, null]);
  return [...outside, ...seatRequests.all].map(([asker, seatName]) => ({
    seatName,
    memberId: asker.id,
    name: asker.name,
    isReturning: entrance.seatClaimedBy(asker) !== undefined,
    isMine: asker === member,
  }));
}

function boardValueFor({ setup: { boardId } }: Room, member: Member): string {
  const choice = boardId === '' ? undefined : boardChoices(member, boardId).find(({ id }) => id === boardId);
  return choice?.value ?? '';
}

function boardFor({ setup }: Room, member: Member): BoardSnapshot | null {
  const { board, boardId, settings } = setup;
  if (board === null) return null;
  const choices = boardChoices(member, boardId);
  const summary = board.ok ? board.value : null;
  const remarks = board.ok ? remarksOf(board.value) : [board.reason];
  return {
    title: summary?.title ?? choices.find(({ id }) => id === boardId)?.name ?? '',
    colors: summary?.colors ?? [],
    defaults: summary?.defaults ?? {},
    manual: summary?.manual ?? settings.game.text.manual(),
    remarks: member.isAtKeyboard ? remarks : [],
    choices: choices.map(({ name, value }) => ({ name, value })),
    canNameFolder: member.isAtKeyboard,
  };
}

function statusOf(seat: RoomSeat, { seating }: Room): SeatSnapshot['status'] {
  const { bot, claim, member } = seat;
  if (claim === null) return bot === null ? 'left' : 'bot';
  if (member === null) return seating.isCovered(seat) ? 'covered' : 'away';
  if (seating.isIdle(seat)) return 'idle';
  return member === seating.host ? 'host' : 'here';
}
