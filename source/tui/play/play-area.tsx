import type { ReactElement } from 'react';
import type { AnyView } from '../../games/catalog.ts';
import { isOfKind, type MatchSnapshot } from '../../match/snapshot.ts';
import { moneyChart } from '../monopoly/chart.ts';
import { MonopolyPlayArea } from '../monopoly/play-area.tsx';
import type { Line } from '../text/line.ts';
import { UnoClassicPlayArea } from '../uno/classic-play-area.tsx';
import { scoreSheet } from '../uno/score-sheet.ts';
import { UnoStackPlayArea } from '../uno/stack-play-area.tsx';
import type { PlayAreaProps } from './play-area-props.ts';

/** The board or the cards of whichever game a snapshot is of. */
export function PlayArea({ snapshot, ...props }: PlayAreaProps<AnyView>): ReactElement | null {
  if (isOfKind(snapshot, 'monopoly')) return <MonopolyPlayArea {...props} snapshot={snapshot} />;
  if (isOfKind(snapshot, 'uno-stack')) return <UnoStackPlayArea {...props} snapshot={snapshot} />;
  return isOfKind(snapshot, 'uno-classic') ? <UnoClassicPlayArea {...props} snapshot={snapshot} /> : null;
}

/** What a game adds to its end screen, within a size. */
export function resultPicture(snapshot: MatchSnapshot, width: number, height: number): Line[] {
  if (isOfKind(snapshot, 'monopoly')) return moneyChart(snapshot.view.table, snapshot.log, width, height);
  const { view } = snapshot;
  return view.kind === 'uno-classic' && view.table.sheet.length > 1
    ? scoreSheet(view.table, width).slice(0, height)
    : [];
}
