import { at } from '../../core/lists.ts';
import type { ChatMessage, RoomSnapshot } from '../../lobby/snapshot.ts';
import { paragraph } from '../text/block.ts';
import { bold, dim, type Line, line, styled } from '../text/line.ts';
import { seatColor } from '../theme.ts';

const STATUS_WORDS = {
  host: 'the host',
  here: 'here',
  away: 'away',
  covered: 'away, a bot plays',
  left: 'has left, a bot plays',
};

/** Who is in a seat, and in what capacity. */
export function seatLine({ seats, isLocal }: RoomSnapshot, seat: number): Line {
  const { name, bot, status } = at(seats, seat);
  const words = status === 'bot' ? `${bot} bot` : isLocal ? 'a person' : STATUS_WORDS[status];
  return line(styled({ color: seatColor(seat) }, name), dim(`, ${words}`));
}

/** The codes that a member needs: the room's, to pass on, and their own, to come back. */
export function codeLines({ code, rejoinCode }: RoomSnapshot): Line[] {
  return [
    line('Table code ', bold(code.toUpperCase()), dim(`: add "-t join ${code.toUpperCase()}" to your ssh command`)),
    ...(rejoinCode === null
      ? []
      : [line('Your rejoin code ', bold(rejoinCode.toUpperCase()), dim(': keep it to yourself'))]),
  ];
}

/** A chat message on one line. */
export function chatLine({ speaker, text }: ChatMessage): Line {
  return speaker === null ? dim(text) : line(bold(`${speaker}: `), text);
}

/** The codes, the people and the chat of a room. */
export function roomLines(room: RoomSnapshot, width: number): Line[] {
  return [
    ...codeLines(room),
    [],
    ...room.seats.map((_seat, index) => seatLine(room, index)),
    ...(room.spectators.length === 0 ? [] : paragraph(`Watching: ${room.spectators.join(', ')}`, width)),
    [],
    ...room.chat.flatMap(({ speaker, text }) =>
      paragraph(speaker === null ? text : `${speaker}: ${text}`, width, { dim: speaker === null }),
    ),
  ];
}
