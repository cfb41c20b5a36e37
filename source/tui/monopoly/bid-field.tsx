import { Text } from 'ink';
import type { ReactElement } from 'react';
import { parseWholeNumber } from '../../core/text.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { FieldText } from '../components/field-text.tsx';
import { Row } from '../components/row.tsx';
import type { Question, TextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';

/** The question of what a seat bids. An amount that it may not bid is refused, and can be mended. */
export function bidQuestion(table: Table, seat: number, initial: string, submit: (move: string) => void): Question {
  return {
    id: 'bid',
    initial,
    maxLength: 7,
    isAmount: true,
    answer: (text) => {
      const amount = parseWholeNumber(text) ?? 0;
      const allowed = checkAction(table, seat, { type: 'bid', amount });
      if (allowed.ok) submit(`bid ${amount}`);
      return allowed;
    },
  };
}

/** A bid that is being typed. */
export function BidField({ field }: { readonly field: TextField }): ReactElement {
  const theme = useTheme();
  return (
    <Row>
      <Text {...theme.accent}>Your bid: $</Text>
      <FieldText field={field} width={9} />
    </Row>
  );
}
