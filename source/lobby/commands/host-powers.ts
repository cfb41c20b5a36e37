import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import type { Member } from '../member.ts';
import { type Command, TURN_SECONDS } from '../protocol/commands.ts';
import type { Room } from '../room/room.ts';
import { hasClaim, type RoomSeat } from '../seating/room-seat.ts';

const NO_GAME = refuse('no game is being played');

/** Pauses or resumes the game and its timers for everyone in the room. */
export function pauseGame({ isPaused }: Command<'pause-game'>, room: Room, host: Member): Result {
  if (room.session?.isOver !== false) return NO_GAME;
  if (room.isPaused === isPaused) return refuse(`the game is ${isPaused ? 'already' : 'not'} paused`);
  room.isPaused = isPaused;
  room.update(`${room.seating.nameOf(host)} ${isPaused ? 'paused' : 'resumed'} the game.`);
  return OK;
}

/** Changes the time limit for each turn. During a game, the new limit is counted from the time of the change. */
export function setTimer({ seconds }: Command<'set-timer'>, room: Room, host: Member): Result {
  if (!TURN_SECONDS.includes(seconds))
    return refuse(`the timer must be ${formatList(TURN_SECONDS.map(String), 'or')} seconds`);
  room.setup.configure({ turnSeconds: seconds });
  const change = seconds === 0 ? 'turned the timer off' : `set the timer to ${seconds} seconds a turn`;
  room.update(room.session === null ? undefined : `${room.seating.nameOf(host)} ${change}.`);
  return OK;
}

/** Makes a bot play the rest of the current turn for the person whom the game is waiting for. */
export function playTurn({ seat }: Command<'play-turn'>, room: Room, host: Member): Result {
  if (room.session?.isOver !== false) return NO_GAME;
  return room.isPaused ? refuse('the game is paused') : room.session.standIns.playTurn(seat, room.seating.nameOf(host));
}

/** Removes a player from their seat and from the room, and bars them from returning. */
export function removePlayer({ name }: Command<'remove-player'>, room: Room, host: Member): Result {
  const seat = room.setup.seatNamed(name);
  if (!seat.ok) return seat;
  const { claim, member } = seat.value;
  if (claim === null) return refuse(`no person is in the seat of ${seat.value.name}`);
  if (member === host) return refuse('you cannot remove yourself');
  if (member?.isAtKeyboard) return refuse(`the table runs on the machine of ${seat.value.name}`);
  return remove(
    room,
    host,
    { name: seat.value.name, key: claim.key, member },
    room.seating.seatsWithCode(claim.rejoinCode),
  );
}

/** Removes a spectator from the room, frees any seat that is reserved for them, and bars them from returning. */
export function removeSpectator({ memberId }: Command<'remove-spectator'>, room: Room, host: Member): Result {
  const spectator = findSpectator(room, memberId);
  if (!spectator.ok) return spectator;
  const member = spectator.value;
  const awaySeats = room.seating.awaySeatsOf(member);
  return remove(room, host, { name: member.name, key: member.identity.key, member }, awaySeats);
}

/** Gives a spectator the seat of a bot, or of a player who has left or has been away for the whole grace period. */
export function giveSeat({ name, memberId }: Command<'give-seat'>, room: Room): Result {
  const spectator = findSpectator(room, memberId);
  return spectator.ok ? room.transfers.give(spectator.value, name) : spectator;
}

/** Applies the host's yes or no to a request to enter the room or to take a seat. */
export function answerRequest({ memberId, isYes }: Command<'answer-request'>, room: Room, host: Member): Result {
  const outside = [...room.entrance.waiting.keys()].find(({ id }) => id === memberId);
  return outside ? room.entrance.answer(host, outside, isYes) : room.seatRequests.answer(host, memberId, isYes);
}

/** Makes another player the host of the room. */
export function passHosting({ name }: Command<'pass-hosting'>, room: Room): Result {
  const { seating } = room;
  const seat = room.setup.seatNamed(name);
  if (!seat.ok) return seat;
  const { member } = seat.value;
  if (member !== null && member === seating.host) return refuse(`${seat.value.name} is the host already`);
  if (!seating.isResponsive(seat.value)) return refuse(`${seat.value.name} is not there to be the host`);
  seating.hostRole.assign(seat.value);
  room.update(`${seat.value.name} is now the host.`);
  return OK;
}

/**
 * Removes a person from the room, frees their seats and bars them from returning. Spectators and waiting members who
 * have the person's rejoin code, ssh key or browser key are taken to be the same person, and are removed too. A player
 * in another seat stays even if their key is the same, because friends may share a key.
 */
function remove(
  room: Room,
  host: Member,
  person: { readonly name: string; readonly key: string | null; readonly member: Member | null },
  seats: readonly RoomSeat[],
): Result {
  const { seating, entrance } = room;
  const { name, key } = person;
  const hostName = seating.nameOf(host);
  const unseated = [...seating.spectators, ...entrance.waiting.keys()];
  const others = unseated.filter(
    (other) => (key !== null && other.identity.key === key) || seats.some((seat) => hasClaim(other, seat)),
  );
  const members = [...new Set([person.member ?? [], others].flat())];
  const keys = [...members.map(({ identity }) => identity.key), ...seats.map(({ claim }) => claim?.key ?? null)];
  entrance.keepOut(keys, members);
  for (const member of members) seating.release(member);
  for (const seat of seats)
    if (room.session) room.seenHands.noteRemoved(room.session.match, room.setup.seats.indexOf(seat));
  seating.vacate(seats, `${hostName} removed ${name}`);
  for (const member of members) member.dismiss(`${hostName} removed you from the table.`);
  return OK;
}

function findSpectator({ seating }: Room, memberId: number): Result<Member> {
  const member = seating.spectators.find(({ id }) => id === memberId);
  return member === undefined ? refuse('they are no longer watching') : ok(member);
}
