import type { ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { formatNumber } from '../../../core/text.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { Log } from '../../../match/history.ts';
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

/** What some events do to a seat's cash. */
export function netChange(seat: number, events: readonly MonopolyEvent[]): number {
  return sum(events, (event) =>
    event.type === 'paid' ? (event.to === seat ? event.amount : 0) - (event.from === seat ? event.amount : 0) : 0,
  );
}

/** What the latest of some moves that changed a seat's cash did to it. */
export function lastChange(seat: number, moves: Log<MonopolyEvent>): number {
  return netChange(seat, moves.findLast((events) => netChange(seat, events) !== 0) ?? []);
}
