import { Box } from 'ink';
import { type ReactElement, useContext, useState } from 'react';
import { packPhrases } from '../../core/width.ts';
import type { RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { MenuItem } from '../components/controls/menu-list.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { keyed } from '../keyed.ts';

/** The clipboard, and what was last put on it. */
export interface Clipboard {
  readonly copied: string | null;
  copy(text: string): void;
}

/** Puts text on the clipboard of the player's own machine, if their terminal allows that. */
export function useClipboard(): Clipboard {
  const terminal = useContext(TerminalContext);
  const [copied, setCopied] = useState<string | null>(null);
  return {
    copied,
    copy: (text) => {
      terminal.copy(text);
      setCopied(text);
    },
  };
}

/** A table's ssh lines and links. The first is the kind that its reader has used. */
export function linesOf({ sshLines, links }: RoomSnapshot, isBrowser: boolean | undefined): string[] {
  return isBrowser ? [...links, ...sshLines] : [...sshLines, ...links];
}

/** The items that copy each ssh line and link. */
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
  readonly copied: string | null;
  /** What the host should know about how friends come. */
  readonly notes: readonly string[];
}

/** The lines that lead friends to a table, each alone on its row so that it is easy to select, and the member's codes. */
export function Invitation({ room, copied, notes }: Props): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const { isBrowser } = useContext(TerminalContext).capabilities;
  const { sshLines, links, code, rejoinCode, isAtHome } = room;
  const width = pageWidth(columns);
  const lines = linesOf(room, isBrowser);
  const indent = lines.every((line) => line.length + 4 <= width) ? 2 : 0;
  const lead = leadOf(room, copied, isBrowser);
  const codes = [
    ...(isAtHome ? [] : [`Table code ${code.toUpperCase()}`]),
    // At home there is no lobby to type it in, only ssh's command.
    ...(rejoinCode === null || (isBrowser && isAtHome)
      ? []
      : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself`]),
  ];
  // In a window of 24 rows, the QR code below needs every one that is left.
  const isTight = links.length > 0 && rows < 25 && notes.length + codes.length > 0;
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={Number(rows >= 16 && !isTight)}>
      {sshLines.length > 0 && (
        <Paragraph {...theme.text} width={width}>
          {lead}
        </Paragraph>
      )}
      <Box flexDirection="column" flexShrink={0} paddingY={Number(rows >= 30)} backgroundColor={theme.grounds.screen}>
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

/** What to do with the lines, or which has been copied. No terminal says whether it took the text. */
function leadOf({ sshLines, links }: RoomSnapshot, copied: string | null, isBrowser: boolean | undefined): string {
  const what = sshLines.includes(copied ?? '') ? 'ssh line' : links.includes(copied ?? '') ? 'link' : null;
  if (isBrowser)
    return what === null ? "Send friends this page's address, or ssh:" : `The ${what} is copied, if allowed:`;
  if (what !== null) return `Copied for your friends, if allowed: the ${what}. Or select it with Shift.`;
  return links.length === 0
    ? 'Friends paste this into a terminal. Press c to copy it:'
    : 'Friends paste the ssh line into a terminal (c copies it), or open the link:';
}
