import type { ReactElement } from 'react';
import type { AnyView } from '../../games/catalog.ts';
import type { Snapshot } from '../../match/seat.ts';
import { moneyChart } from '../monopoly/chart.ts';
import { MonopolyPlayArea } from '../monopoly/play-area.tsx';
import type { Line } from '../text/line.ts';
import { UnoClassicPlayArea } from '../uno/classic-play-area.tsx';
import { scoreSheet } from '../uno/score-sheet.ts';
import { UnoStackPlayArea } from '../uno/stack-play-area.tsx';
import type { PlayAreaProps } from './play-area-props.ts';

/** The table of whichever game a view is of. */
export function PlayArea(props: PlayAreaProps<AnyView>): ReactElement {
  const { view } = props;
  switch (view.kind) {
    case 'monopoly':
      return <MonopolyPlayArea {...props} view={view} />;
    case 'uno-stack':
      return <UnoStackPlayArea {...props} view={view} />;
    case 'uno-classic':
      return <UnoClassicPlayArea {...props} view={view} />;
  }
}

/** What a game adds to its end screen, within a size. */
export function resultPicture({ view, log }: Snapshot, width: number, height: number): Line[] {
  if (view.kind === 'monopoly') return moneyChart(view.table, log, width, height);
  return view.kind === 'uno-classic' && view.table.sheet.length > 1
    ? scoreSheet(view.table, width).slice(0, height)
    : [];
}
