import type { ReactElement } from 'react';
import { formatNumber } from '../../../core/text.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { useTheme } from '../../hooks/use-theme.ts';

/** A gain or a loss of cash, with its sign. */
export function CashChange({ change }: { readonly change: number }): ReactElement {
  const theme = useTheme();
  return (
    <Cell {...(change < 0 ? theme.warning : theme.good)}>
      {change === 0 ? '' : ` ${change > 0 ? '+' : ''}${formatNumber(change)}`}
    </Cell>
  );
}
