import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { maxPayment } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { type MonopolyView, openDebt, phaseOf, seatToAct, type Table } from '../../games/monopoly/model/table.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import { Pane } from '../components/layout/pane.tsx';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { useDraftState } from '../remote/use-draft.ts';
import type { BoardPages } from './board-props.ts';
import { BoardScreen } from './board-screen.tsx';
import { Holdings } from './holdings/holdings.tsx';
import { TradeScreen } from './trade/trade-screen.tsx';
import { useTrading } from './trade/use-trading.ts';

/**
 * Records that a player has opened the building controls or the "Go bankrupt?" confirmation. `decision` identifies the
 * debt, purchase or auction that the player faced at the time, if any. Once that is settled, the page closes itself.
 */
interface OpenPage {
  readonly name: 'build' | 'bankrupt';
  readonly seat: number;
  readonly square?: number | null;
  readonly decision: unknown;
}

/** Renders the Monopoly board screen, and the holdings, trade and bankruptcy pages that open from it. */
export function MonopolyPlayArea(props: PlayAreaProps<MonopolyView>): ReactElement {
  const { snapshot, player } = props;
  const { table } = snapshot.view;
  const [opened, setOpened] = useState<OpenPage | null>(null);
  const [showsHoldings, setShowsHoldings] = useDraftState('holdings', v.boolean(), false);
  const trading = useTrading(props);
  const isOpen =
    opened !== null &&
    snapshot.toAct !== null &&
    player.seats.includes(opened.seat) &&
    (opened.decision === null || opened.decision === decisionOf(table, opened.seat));
  if (opened !== null && !isOpen) setOpened(null);
  const page = isOpen ? opened : null;
  const close = (): void => setOpened(null);
  const pages: BoardPages = {
    close,
    build: (seat, square) => setOpened({ name: 'build', seat, square, decision: decisionOf(table, seat) }),
    bankrupt: (seat) => setOpened({ name: 'bankrupt', seat, decision: decisionOf(table, seat) }),
    holdings: () => setShowsHoldings(true),
    trade: trading.edit,
    readOffer: trading.read,
  };
  return (
    <>
      <Pane isHidden={trading.page !== null || showsHoldings} isFrozen={page?.name === 'bankrupt'}>
        <BoardScreen {...props} builder={page?.name === 'build' ? page : null} pages={pages} />
      </Pane>
      {showsHoldings && <Holdings table={table} onClose={() => setShowsHoldings(false)} />}
      {trading.page !== null && <TradeScreen {...props} trading={trading} page={trading.page} />}
      {page?.name === 'bankrupt' && (
        <Confirm
          question="Go bankrupt?"
          detail={describeBankruptcy(table, page.seat)}
          yes="Yes, go bankrupt"
          onYes={() => {
            player.submit('bankrupt');
            close();
          }}
          onNo={close}
        />
      )}
    </>
  );
}

function describeBankruptcy(table: Table, seat: number): string {
  const { to = null, amount = 0 } = openDebt(table) ?? {};
  const shortfall = `You owe ${money(table, amount)} and can pay ${money(table, maxPayment(table, seat))}.`;
  return `${shortfall} ${table.rules.shortGame ? 'The game will end' : 'You will be out'}, and all that you have goes to ${partyName(table, to)}.`;
}

/** Returns an identifier for the purchase, auction or debt for which a player may need to raise cash, or else null. */
function decisionOf(table: Table, seat: number): unknown {
  const phase = phaseOf(table);
  if (phase.kind === 'auction') return phase.bidders.includes(seat) ? phase.square : null;
  return seat === seatToAct(table) ? (table.agenda[0] ?? null) : null;
}
