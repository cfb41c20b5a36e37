import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { asSentence } from '../../core/text.ts';
import { MAX_NAME_LENGTH } from '../../match/players.ts';
import { FieldText } from '../components/controls/field-text.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { Screen } from '../components/layout/screen.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import type { Question, TextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { BoxLid } from './box-lid.tsx';

/** Returns the text field question that asks a player for their name. */
export function nameQuestion(initial: string, answer: Question['answer']): Question {
  return { id: 'name', initial, maxLength: MAX_NAME_LENGTH, isKeptOnLeaving: true, answer };
}

interface Props {
  readonly title: string;
  readonly field: TextField;
  /** A sentence below the name field that tells the player what comes next. */
  readonly about: string;
}

/** Renders the screen that asks a new player for their name before their first game. */
export function NameScreen({ title, field, about }: Props): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  return (
    <Screen keys={{}} field={field}>
      <BoxLid title={title}>
        <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
          <Text {...theme.accent}>What is your name?</Text>
          <FieldText field={field} width={24} />
          <Paragraph {...(field.problem === undefined ? theme.muted : theme.warning)} width={width} isCentered>
            {asSentence(field.problem ?? about)}
          </Paragraph>
        </Box>
      </BoxLid>
    </Screen>
  );
}
