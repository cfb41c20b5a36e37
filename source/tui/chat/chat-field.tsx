import type { ReactElement } from 'react';
import { asSentence } from '../../core/text.ts';
import { FieldText } from '../components/controls/field-text.tsx';
import { Cell } from '../components/layout/cell.tsx';
import { LeftoverSpace } from '../components/layout/leftover-space.tsx';
import type { TextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';

/** The message that is being typed, in what its row has left. */
export function ChatField({ field }: { readonly field: TextField }): ReactElement {
  const theme = useTheme();
  return (
    <>
      <Cell {...theme.accent}>Say:</Cell>
      <LeftoverSpace>{({ width }) => <FieldText field={field} width={Math.max(4, width)} />}</LeftoverSpace>
      {field.problem !== undefined && <Cell {...theme.warning}>{asSentence(field.problem)}</Cell>}
    </>
  );
}
