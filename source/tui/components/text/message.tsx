import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { asSentence } from '../../../core/text.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Paragraph } from './paragraph.tsx';

/** A message for the player: either a warning, such as why a move was refused, or a hint, tip or notice. */
export interface Message {
  readonly text: string;
  readonly isWarning: boolean;
}

interface Props {
  readonly message: Message;
  readonly width: number;
  readonly maxRows: number;
}

/** Returns a text field's validation error as a warning message, or null if it has none. */
export function fieldErrorOf({ problem }: TextField): Message | null {
  return problem === undefined ? null : { text: asSentence(problem), isWarning: true };
}

/** Renders a message on a raised background, with a coloured bar at its left. */
export function MessageBox({ message: { text, isWarning }, width, maxRows }: Props): ReactElement {
  const theme = useTheme();
  const style = isWarning ? theme.warning : theme.accent;
  return (
    <Box flexShrink={0} backgroundColor={theme.backgrounds.raised}>
      <Text {...style}>▌</Text>
      <Paragraph {...style} bold width={width - 1} maxRows={maxRows}>
        {text}
      </Paragraph>
    </Box>
  );
}
