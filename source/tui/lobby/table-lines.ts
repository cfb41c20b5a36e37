import { type Chair, isAway } from '../../ssh/chair.ts';
import type { Remark } from '../../ssh/chat.ts';
import type { Guest } from '../../ssh/guest.ts';
import type { Room } from '../../ssh/room.ts';
import { paragraph } from '../text/block.ts';
import { bold, dim, type Line, line, styled } from '../text/line.ts';
import { seatColor } from '../theme.ts';

/** Who is in a chair, and in what capacity. */
export function describeChair(room: Room, chair: Chair): Line {
  let role = chair.guest === room.host ? 'the host' : 'here';
  if (chair.claim === null) role = chair.bot === null ? 'has left, a bot plays' : `${chair.bot} bot`;
  else if (isAway(chair)) role = chair.isCovered ? 'away, a bot plays' : 'away';
  return line(styled({ color: seatColor(room.chairs.indexOf(chair)) }, chair.name), dim(`, ${role}`));
}

/** The codes that a guest needs: the table's, to pass on, and their own, to come back. */
export function codeLines(room: Room, guest: Guest): Line[] {
  const rejoinCode = room.chairOf(guest)?.claim?.rejoinCode;
  return [
    line(
      'Table code ',
      bold(room.code.toUpperCase()),
      dim(`: add "-t join ${room.code.toUpperCase()}" to your ssh command`),
    ),
    ...(rejoinCode === undefined
      ? []
      : [line('Your rejoin code ', bold(rejoinCode.toUpperCase()), dim(': keep it to yourself'))]),
  ];
}

/** A remark on one line. */
export function remarkLine({ speaker, text }: Remark): Line {
  return speaker === null ? dim(text) : line(bold(`${speaker}: `), text);
}

/** The codes, the people and the chat of a table. */
export function tableLines(room: Room, guest: Guest, width: number): Line[] {
  const watching = [...room.spectators].map(({ name }) => name).join(', ');
  return [
    ...codeLines(room, guest),
    [],
    ...room.chairs.map((chair) => describeChair(room, chair)),
    ...(watching === '' ? [] : paragraph(`Watching: ${watching}`, width)),
    [],
    ...room.chat.remarks.flatMap(({ speaker, text }) =>
      paragraph(speaker === null ? text : `${speaker}: ${text}`, width, { dim: speaker === null }),
    ),
  ];
}
