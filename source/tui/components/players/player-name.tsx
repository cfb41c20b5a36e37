import { Box } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';
import { Cell } from '../layout/cell.tsx';

const BOT_MARK = ' bot';

interface Props extends Style {
  readonly name: string;
  /** Whether a bot is playing the seat, either as a bot player or on behalf of a person. */
  readonly isBot: boolean;
}

/** Returns the number of columns that a player's name takes, including the "bot" suffix if it has one. */
export function playerNameWidth(name: string, isBot: boolean): number {
  return widthOf(name) + (isBot ? BOT_MARK.length : 0);
}

/** Renders a player's name, with a "bot" suffix for a bot. If space is short, the name is truncated, not the suffix. */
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
