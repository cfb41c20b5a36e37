import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { asSentence } from '../../../core/text.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Paragraph } from './paragraph.tsx';

/** Something that the program has to say: a refusal, or else a hint, a tip or news. */
export interface Message {
  readonly text: string;
  readonly isWarning: boolean;
}

interface Props {
  readonly message: Message;
  readonly width: number;
  readonly maxRows: number;
}

/** The message that says why a field's answer was refused, if it was. */
export function problemOf({ problem }: TextField): Message | null {
  return problem === undefined ? null : { text: asSentence(problem), isWarning: true };
}

/** A message, set off from what is around it. */
export function MessageBox({ message: { text, isWarning }, width, maxRows }: Props): ReactElement {
  const theme = useTheme();
  const style = isWarning ? theme.warning : theme.accent;
  return (
    <Box flexShrink={0} backgroundColor={theme.grounds.raised}>
      <Text {...style}>▌</Text>
      <Paragraph {...style} bold width={width - 1} maxRows={maxRows}>
        {text}
      </Paragraph>
    </Box>
  );
}
