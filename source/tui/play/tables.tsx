import type { ReactElement } from 'react';
import type { AnyView } from '../../games/catalog.ts';
import type { Snapshot } from '../../match/seat.ts';
import { moneyChart } from '../monopoly/chart.ts';
import { MonopolyTable } from '../monopoly/monopoly-table.tsx';
import type { Line } from '../text/line.ts';
import { ClassicTable } from '../uno/classic-table.tsx';
import { scoreSheet } from '../uno/score-sheet.ts';
import { StackTable } from '../uno/stack-table.tsx';
import type { TableProps } from './table-props.ts';

/** The table of whichever game a view is of. */
export function Table(props: TableProps<AnyView>): ReactElement {
  const { view } = props;
  switch (view.kind) {
    case 'monopoly':
      return <MonopolyTable {...props} view={view} />;
    case 'uno-stack':
      return <StackTable {...props} view={view} />;
    case 'uno-classic':
      return <ClassicTable {...props} view={view} />;
  }
}

/** What a game adds to its end screen, within a size. */
export function resultPicture({ view, log }: Snapshot, width: number, height: number): Line[] {
  if (view.kind === 'monopoly') return moneyChart(view.table, log, width, height);
  return view.kind === 'uno-classic' && view.table.sheet.length > 1
    ? scoreSheet(view.table, width).slice(0, height)
    : [];
}
