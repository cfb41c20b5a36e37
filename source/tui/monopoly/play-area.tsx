import { type ReactElement, useState } from 'react';
import { partyName } from '../../games/monopoly/narration.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/table.ts';
import { Confirm } from '../components/confirm.tsx';
import { Pager } from '../components/pager.tsx';
import { Pane } from '../components/pane.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { BoardScreen } from './board-screen.tsx';
import { holdingsLines } from './players.ts';
import { PortfolioScreen } from './portfolio-screen.tsx';
import { TradeScreen } from './trade-screen.tsx';

/** The Monopoly board, and the screens that open from it. */
export function MonopolyPlayArea(props: PlayAreaProps<MonopolyView>): ReactElement {
  const { columns } = useViewport();
  const { snapshot } = props;
  const { table, seat } = snapshot.view;
  const phase = phaseOf(table);
  // A screen that serves one decision closes by itself once that is made, by whatever means.
  const [page, setPage] = useResettingState<'portfolio' | 'trade' | 'bankrupt' | null>(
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
      <Pane isHidden={page !== null || showsHoldings}>
        <BoardScreen {...props} open={(next) => (next === 'holdings' ? setShowsHoldings(true) : setPage(next))} />
      </Pane>
      {showsHoldings && (
        <Pager title="Holdings" lines={holdingsLines(table, columns - 2)} onClose={() => setShowsHoldings(false)} />
      )}
      {page === 'portfolio' && seat !== null && (
        <PortfolioScreen {...props} seat={seat} onHint={onHint} onClose={close} />
      )}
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
