import { Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import { pageWidth } from '../components/page.tsx';
import { Pager } from '../components/pager.tsx';
import { textRows } from '../components/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { seatColor } from '../theme.ts';

const STATUS_WORDS = {
  host: 'the host',
  here: 'here',
  away: 'away',
  covered: 'away, a bot plays',
  left: 'has left, a bot plays',
};

/** Who is in a seat, and in what capacity. */
export function describeSeat({ seats, isLocal }: RoomSnapshot, seat: number): string {
  const { name, bot, status } = at(seats, seat);
  return `${name}, ${status === 'bot' ? `${bot} bot` : isLocal ? 'a person' : STATUS_WORDS[status]}`;
}

/** The codes that a member needs: the room's, to pass on, and their own, to come back. */
export function describeCodes({ code, rejoinCode }: RoomSnapshot): string[] {
  return [
    `Table code ${code.toUpperCase()}: add "-t join ${code.toUpperCase()}" to your ssh command`,
    ...(rejoinCode === null ? [] : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself`]),
  ];
}

/** The codes, the people and the chat of a room. */
export function RoomInfo({ room, onClose }: { readonly room: RoomSnapshot; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const rows = [
    ...describeCodes(room).flatMap((text) => textRows(text, width, theme.accent)),
    null,
    ...room.seats.map(({ name }, seat) => (
      <Text key={name} color={seatColor(theme, seat)} wrap="truncate">
        {describeSeat(room, seat)}
      </Text>
    )),
    ...(room.spectators.length === 0 ? [] : textRows(`Watching: ${room.spectators.join(', ')}`, width, theme.text)),
    null,
    ...room.chat.flatMap(({ speaker, text }) =>
      speaker === null ? textRows(text, width, theme.muted) : textRows(`${speaker}: ${text}`, width, theme.text),
    ),
  ];
  return <Pager title="This table" rows={rows} onClose={onClose} />;
}
