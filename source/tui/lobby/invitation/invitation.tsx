import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { packPhrases } from '../../../core/width.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { pageWidth } from '../../components/layout/page.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { Clipboard, CopyAttempt } from '../../hooks/use-clipboard.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';

/** Returns the ssh command lines and web links that lead to a room. */
export function invitationLines({ sshLines, links }: RoomSnapshot): string[] {
  return [...sshLines, ...links];
}

/** Returns the menu items that copy each of a room's ssh command lines and web links to the clipboard. */
export function copyItems({ sshLines, links, fingerprint }: RoomSnapshot, { copy }: Clipboard): MenuItem[] {
  const itemsFor = (lines: readonly string[], name: string, about: string): MenuItem[] =>
    lines.map((line, place) => ({
      id: `copy ${line}`,
      label: lines.length === 1 ? `Copy the ${name}` : `Copy ${name} ${place + 1}`,
      about,
      onSelect: () => copy(line),
    }));
  return [
    ...itemsFor(sshLines, 'ssh line', `A friend's ssh will ask whether to trust the key ${fingerprint}`),
    ...itemsFor(links, 'link', 'For a browser or a phone.'),
  ];
}

interface Props {
  readonly room: RoomSnapshot;
  readonly lastCopy: CopyAttempt | null;
  /** Warnings for the host about how friends connect, such as that the usual port was busy. */
  readonly notes: readonly string[];
}

/**
 * Renders a room's invitation: its ssh command lines and web links, one to a row for easy selection, followed by the
 * room code and the viewer's rejoin code.
 */
export function Invitation({ room, lastCopy, ...props }: Props): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const { isBrowser } = useContext(TerminalContext).capabilities;
  const { links, code, rejoinCode, isAtHome } = room;
  const notes = [room.relayNotice ?? [], props.notes].flat();
  const width = pageWidth(columns);
  const lines = invitationLines(room);
  const indent = lines.every((line) => line.length + 4 <= width) ? 2 : 0;
  const lead = instructionFor(room, lastCopy, isBrowser);
  const codes = [
    ...(isAtHome ? [] : [`Table code ${code.toUpperCase()}`]),
    // A player-hosted room has no lobby in which to type a rejoin code, so codes work only on the ssh command line.
    ...(rejoinCode === null || (isBrowser && isAtHome)
      ? []
      : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself`]),
  ];
  // In a 24-row terminal, a room's invitation links have no bottom margin, so that the QR code below still fits.
  const isTight = links.length > 0 && rows < 25 && notes.length + codes.length > 0;
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={Number(rows >= 16 && !isTight)}>
      {lines.length > 0 && (
        <Paragraph {...theme.text} width={width}>
          {lead}
        </Paragraph>
      )}
      <Box
        flexDirection="column"
        flexShrink={0}
        paddingY={Number(rows >= 30 && lines.length > 0)}
        backgroundColor={theme.backgrounds.screen}
      >
        {lines.map((line) => (
          <Box key={line} flexShrink={0} paddingLeft={indent}>
            <Paragraph {...theme.accent} width={width}>
              {line}
            </Paragraph>
          </Box>
        ))}
      </Box>
      {keyed([...notes, ...packPhrases(codes, width)]).map(([key, text]) => (
        <Paragraph key={key} {...(notes.includes(text) ? theme.warning : theme.muted)} width={width}>
          {text}
        </Paragraph>
      ))}
    </Box>
  );
}

/** Returns the sentence above an invitation, which says how to share it or what came of copying it. */
function instructionFor(room: RoomSnapshot, lastCopy: CopyAttempt | null, isBrowser: boolean | undefined): string {
  const { sshLines, links } = room;
  // A relay can replace the link that was copied.
  if (lastCopy !== null && invitationLines(room).includes(lastCopy.text)) {
    const what = links.includes(lastCopy.text) ? 'link' : 'ssh line';
    if (lastCopy.outcome === 'copied') return `The ${what} is on your clipboard. Send it to your friends:`;
    // The program receives the mouse's events, so a terminal selects text only while a modifier key is held.
    if (lastCopy.outcome === 'unconfirmed')
      return 'Send this to friends. Not copied? Drag with Shift (Mac: Fn or Option):';
    return `The ${what} could not be copied. Send it to your friends:`;
  }
  if (isBrowser) return 'Send friends this invitation:';
  if (sshLines.length === 0) return 'Friends open this link. Press c to copy it:';
  return links.length === 0
    ? 'Friends paste this into a terminal. Press c to copy it:'
    : 'Friends paste the ssh line into a terminal (c copies it), or open the link:';
}
