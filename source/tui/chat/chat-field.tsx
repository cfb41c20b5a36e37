import type { ReactElement } from 'react';
import { asSentence } from '../../core/text.ts';
import { Cell } from '../components/cell.tsx';
import { FieldText } from '../components/field-text.tsx';
import { Row } from '../components/row.tsx';
import type { TextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** The bottom row of a shared room while a message is being typed. */
export function ChatField({ field }: { readonly field: TextField }): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  const note = field.problem === undefined ? 'Enter sends' : asSentence(field.problem);
  return (
    <Row paddingX={1} gap={1}>
      <Cell {...theme.accent}>Say:</Cell>
      <FieldText field={field} width={Math.max(10, columns - 8 - note.length)} />
      <Cell {...(field.problem === undefined ? theme.muted : theme.warning)} width="fill">
        {note}
      </Cell>
    </Row>
  );
}
