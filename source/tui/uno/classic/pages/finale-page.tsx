import type { ReactElement } from 'react';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { useOverlay } from '../../../hooks/use-overlay.ts';
import type { UnoFrame } from '../table/animation.ts';
import { HandWarning, IdleHand } from '../table/own-place.tsx';
import { TablePage } from './table-page.tsx';

interface Props {
  /** The game as it was before the move that ended the hand. */
  readonly snapshot: MatchSnapshot<UnoView>;
  readonly frame: UnoFrame;
  onSkip(): void;
}

/** Renders the knockout that ends a hand, on the table, before the score page takes its place. */
export function FinalePage({ snapshot, frame, onSkip }: Props): ReactElement {
  useOverlay();
  const { seat, hand } = snapshot.view;
  return (
    <TablePage
      {...{ snapshot, frame, seat }}
      prompt={frame.turned ? 'The roulette turns…' : 'A knockout ends the hand.'}
      buttons={[{ label: 'Skip', run: onSkip }]}
      keys={{}}
    >
      {(layout) => (
        <>
          <HandWarning layout={layout} view={snapshot.view} />
          <IdleHand layout={layout} cards={hand} />
        </>
      )}
    </TablePage>
  );
}
