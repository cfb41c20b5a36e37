import type { ReactElement } from 'react';
import type { AnyView } from '../../games/catalog.ts';
import { isOfKind } from '../../match/snapshot.ts';
import { MonopolyPlayArea } from '../monopoly/play-area.tsx';
import { UnoClassicPlayArea } from '../uno/classic/play-area.tsx';
import { UnoStackPlayArea } from '../uno/stack/play-area.tsx';
import type { PlayAreaProps } from './play-area-props.ts';

/** The board or the cards of whichever game a snapshot is of. */
export function PlayArea({ snapshot, ...props }: PlayAreaProps<AnyView>): ReactElement | false {
  if (isOfKind(snapshot, 'monopoly')) return <MonopolyPlayArea {...props} snapshot={snapshot} />;
  if (isOfKind(snapshot, 'uno-stack')) return <UnoStackPlayArea {...props} snapshot={snapshot} />;
  return isOfKind(snapshot, 'uno-classic') && <UnoClassicPlayArea {...props} snapshot={snapshot} />;
}
