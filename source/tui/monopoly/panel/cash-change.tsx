import { memo, type ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { formatNumber } from '../../../core/text.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { Log } from '../../../match/history.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { useTheme } from '../../hooks/use-theme.ts';

/** Renders a change in a player's cash as a signed number, coloured as a gain or a loss. */
export const CashChange = memo(function CashChange({ change }: { readonly change: number }): ReactElement {
  const theme = useTheme();
  return <Cell {...(change < 0 ? theme.warning : theme.good)}>{cashChangeLabel(change)}</Cell>;
});

/** Formats a change in cash with its sign and a leading space, or returns an empty string if there is none. */
export function cashChangeLabel(change: number): string {
  return change === 0 ? '' : ` ${change > 0 ? '+' : ''}${formatNumber(change)}`;
}

/** Returns the net change that a list of events makes to a seat's cash. */
export function netChange(seat: number, events: readonly MonopolyEvent[]): number {
  return sum(events, (event) =>
    event.type === 'paid' ? (event.to === seat ? event.amount : 0) - (event.from === seat ? event.amount : 0) : 0,
  );
}

/** Returns the change in a seat's cash from the most recent move that changed it, or 0 if none did. */
export function lastChange(seat: number, moves: Log<MonopolyEvent>): number {
  return netChange(seat, moves.findLast((events) => netChange(seat, events) !== 0) ?? []);
}

/** Returns the events at the end of the latest move that the animation has not yet reached. */
export function unseenEvents(log: Log<MonopolyEvent>, pendingEvents: number): readonly MonopolyEvent[] {
  return pendingEvents === 0 ? [] : (log.at(-1) ?? []).slice(-pendingEvents);
}
