import { Box } from 'ink';
import { type ReactElement, useContext, useState } from 'react';
import { packPhrases } from '../../core/width.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { pageWidth } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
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
  const { invitations, code, rejoinCode, isAtHome } = room;
  const width = pageWidth(columns);
  // No terminal says whether it took the text.
  const lead = invitations.includes(copied ?? '')
    ? 'Copied for your friends, if your terminal allows. Or select it with Shift:'
    : 'Friends paste this into a terminal. Press c to copy it:';
  const codes = [
    ...(isAtHome ? [] : [`Table code ${code.toUpperCase()}`]),
    ...(rejoinCode === null ? [] : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself`]),
  ];
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={Number(rows >= 16)}>
      {invitations.length > 0 && (
        <Paragraph {...theme.text} width={width}>
          {lead}
        </Paragraph>
      )}
      <Box flexDirection="column" flexShrink={0} paddingY={Number(rows >= 30)} backgroundColor={theme.grounds.screen}>
        {invitations.map((line) => (
          <Box key={line} flexShrink={0} paddingLeft={line.length + 4 <= width ? 2 : 0}>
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
