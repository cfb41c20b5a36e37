import type { ReactElement } from 'react';
import type { AnyView } from '../../games/catalog.ts';
import { isOfKind } from '../../match/snapshot.ts';
import { MinimumSize } from '../components/minimum-size.tsx';
import { MonopolyPlayArea } from '../monopoly/play-area.tsx';
import { UnoClassicPlayArea } from '../uno/classic-play-area.tsx';
import { UnoStackPlayArea } from '../uno/stack-play-area.tsx';
import type { PlayAreaProps } from './play-area-props.ts';

const UNO_SIZES = [{ columns: 60, rows: 20 }] as const;

/** The board or the cards of whichever game a snapshot is of. */
export function PlayArea({ snapshot, ...props }: PlayAreaProps<AnyView>): ReactElement {
  if (isOfKind(snapshot, 'monopoly')) return <MonopolyPlayArea {...props} snapshot={snapshot} />;
  return (
    <MinimumSize sizes={UNO_SIZES}>
      {isOfKind(snapshot, 'uno-stack') && <UnoStackPlayArea {...props} snapshot={snapshot} />}
      {isOfKind(snapshot, 'uno-classic') && <UnoClassicPlayArea {...props} snapshot={snapshot} />}
    </MinimumSize>
  );
}
