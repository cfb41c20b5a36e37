import { Box } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';

const BOT_MARK = ' bot';

interface Props extends Style {
  readonly name: string;
  /** Whether a bot plays the seat, as its own or for a person. */
  readonly isBot: boolean;
}

/** The columns that a player's name takes, with any mark. */
export function playerNameWidth(name: string, isBot: boolean): number {
  return widthOf(name) + (isBot ? BOT_MARK.length : 0);
}

/** A player's name, marked if a bot plays the seat. Where room is short, the name is cut before the mark is. */
export function PlayerName({ name, isBot, ...style }: Props): ReactElement {
  const theme = useTheme();
  return (
    <>
      <Box flexShrink={1} minWidth={0} width={widthOf(name)}>
        <Cell {...style} width="fill">
          {name}
        </Cell>
      </Box>
      {isBot && <Cell {...theme.muted}>{BOT_MARK}</Cell>}
    </>
  );
}
