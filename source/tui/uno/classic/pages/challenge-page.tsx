import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { unoHighlightsOf } from '../../../../games/uno/classic/text/highlights.ts';
import type { LogEntry } from '../../../../match/history.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { useOverlay } from '../../../hooks/use-overlay.ts';
import { PrivateCards } from './private-cards.tsx';
import { TablePage } from './table-page.tsx';

interface Props {
  /** The events of a challenge, including those that only the challenger may see. */
  readonly events: readonly LogEntry<UnoEvent>[];
  readonly snapshot: MatchSnapshot<UnoView>;
  onClose(): void;
}

/** Renders the outcome of a challenge, with the challenged hand, which only the challenger sees. */
export function ChallengePage({ events, snapshot, onClose }: Props): ReactElement {
  useOverlay();
  const highlight = at(unoHighlightsOf(events, snapshot.view), 0);
  return (
    <TablePage
      snapshot={snapshot}
      frame={{ highlight }}
      seat={highlight.seat}
      prompt={at(events, 0).text}
      buttons={[{ label: 'Play on', run: onClose }]}
      keys={{ back: onClose }}
    >
      {(layout) => <PrivateCards {...{ layout, events }} names={snapshot.view.table.names} />}
    </TablePage>
  );
}
