import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../../core/result.ts';
import { type Currency, parseMoney, signOf } from '../../../games/monopoly/model/money.ts';
import { FieldText } from '../../components/controls/field-text.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import type { Question, TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';

interface Props {
  readonly label: string;
  readonly field: TextField;
  readonly currency: Currency;
}

const MAX_LENGTH = 10;

/** Returns a text-field question that asks for an amount of money. If `take` refuses the amount, it can be edited. */
export function amountQuestion(
  id: string,
  currency: Currency,
  initial: number,
  take: (amount: number) => Result,
): Question {
  const answer: Question['answer'] = (text, reply) => {
    const amount = parseMoney(currency, text || '0');
    reply(amount.ok ? take(amount.value) : amount);
  };
  return { id, initial: String(initial), maxLength: MAX_LENGTH, isAmount: true, answer };
}

/** Renders the text field in which an amount of money is typed, with its label and currency symbol. */
export function AmountField({ label, field, currency }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Box flexShrink={0} alignItems="center" paddingLeft={Number(useIsTouch())}>
      <Cell {...theme.accent}>{`${label} ${currency.before || `(${signOf(currency)}) `}`}</Cell>
      <FieldText field={field} width={MAX_LENGTH + 1} />
    </Box>
  );
}
