import { type ReactElement, useState } from 'react';
import { partyName } from '../../games/monopoly/narration.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/table.ts';
import { Confirm } from '../components/confirm.tsx';
import { Pane } from '../components/pane.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { BoardScreen } from './board-screen.tsx';
import { Holdings } from './holdings.tsx';
import { TradeScreen } from './trade-screen.tsx';

/** The Monopoly board, and the screens that open from it. */
export function MonopolyPlayArea(props: PlayAreaProps<MonopolyView>): ReactElement {
  const { snapshot } = props;
  const { table, seat } = snapshot.view;
  const phase = phaseOf(table);
  // A screen that serves one decision closes by itself once that is made, by whatever means.
  const [page, setPage] = useResettingState<'build' | 'trade' | 'bankrupt' | null>(
    snapshot.isMyTurn && (table.agenda[0] ?? `${seat} ${phase.kind}`),
    null,
  );
  const [showsHoldings, setShowsHoldings] = useState(false);
  const close = (): void => setPage(null);
  const hint = (): void => {
    close();
    props.onHint?.();
  };
  const onHint = props.onHint && hint;
  return (
    <>
      <Pane isHidden={page === 'trade' || page === 'bankrupt' || showsHoldings}>
        <BoardScreen
          {...props}
          isBuilding={page === 'build'}
          open={(next) => (next === 'holdings' ? setShowsHoldings(true) : setPage(next))}
        />
      </Pane>
      {showsHoldings && <Holdings table={table} onClose={() => setShowsHoldings(false)} />}
      {page === 'trade' && seat !== null && <TradeScreen {...props} seat={seat} onHint={onHint} onClose={close} />}
      {page === 'bankrupt' && phase.kind === 'pay' && (
        <Confirm
          question="Go bankrupt?"
          detail={`You will be out of the game, and all that you have goes to ${partyName(table, phase.to)}.`}
          yes="Yes, go bankrupt"
          onYes={() => props.submit('bankrupt')}
          onNo={close}
        />
      )}
    </>
  );
}
