import { type ReactElement, useContext, useMemo, useState } from 'react';
import { READING_MS } from '../../../../core/exposure.ts';
import { at } from '../../../../core/lists.ts';
import { clip } from '../../../../core/width.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { TerminalContext } from '../../../../terminal/context.ts';
import type { Message } from '../../../components/text/message.tsx';
import { useExposure } from '../../../hooks/use-exposure.ts';
import { publicLog } from '../../../play/log/log-lines.ts';
import type { PassKeyboardProps } from '../../../play/play-area-props.ts';
import { CoveredHand } from './covered-hand.tsx';
import { PrivateCards } from './private-cards.tsx';
import { TablePage } from './table-page.tsx';

/** The number of recent moves that the hand-over's log shows, which is enough to fill the tallest window. */
const MOVES_SHOWN = 60;
const MAX_NAME_WIDTH = 12;

/** Rapid presses are all ignored, so without this message an impatient player would see a frozen game. */
const TOO_SOON: Message = { text: 'Too quick. Pause, then try again.', isWarning: false };

interface Props extends PassKeyboardProps {
  readonly snapshot: MatchSnapshot<UnoView>;
  readonly message: Message | null;
  /**
   * Whether the player handing over a shared keyboard has dismissed the events that only they may see, such as cards
   * drawn. The parent component keeps this state, so that those events do not reappear when this screen is remounted.
   */
  readonly isRead: boolean;
  onRead(): void;
  onMenu(): void;
}

/**
 * Renders the table with every hand face down while one player passes a shared keyboard to the next. If the outgoing
 * player's last move told them something private, such as which cards they drew, the page first lets them read it.
 */
export function PassKeyboardPage({
  snapshot,
  message,
  from,
  isRead,
  submitLate,
  onRead,
  onReady,
  onMenu,
}: Props): ReactElement {
  const { handOverEvents, view } = snapshot;
  const { names, turn } = view.table;
  const { admits } = useContext(TerminalContext);
  const exposure = useExposure(isRead);
  const [isTooSoon, setTooSoon] = useState(false);
  const onceSeen = (next: () => void) => (): void => {
    const isSeen = admits(exposure, READING_MS);
    setTooSoon(!isSeen);
    if (isSeen) next();
  };

  // The snapshot is already the next player's, so its log holds events that nobody else may see.
  const log = useMemo(() => publicLog(snapshot.log.slice(-MOVES_SHOWN)), [snapshot.log]);

  // The next player's view also has the backs of the other hands, which their own holders must not see.
  const shared = { ...snapshot, view: { ...view, backs: view.backs.map(() => []) } };

  const reader = handOverEvents[0]?.only;
  if (reader !== undefined && !isRead) {
    return (
      <TablePage
        snapshot={{ ...shared, log: [...log, handOverEvents] }}
        seat={reader}
        message={isTooSoon ? TOO_SOON : null}
        prompt={`For ${at(names, reader)} only.`}
        buttons={[{ label: 'Hide this', run: onceSeen(onRead) }]}
        keys={{}}
      >
        {(layout) => <PrivateCards {...{ layout, names }} events={handOverEvents} />}
      </TablePage>
    );
  }
  // While a bot opens the game, it is not yet known which person will play first.
  if (!snapshot.isMyTurn) {
    return (
      <TablePage
        snapshot={{ ...shared, log }}
        message={message}
        seat={null}
        prompt={`${at(names, turn)} is playing.`}
        buttons={[{ label: 'Menu', run: onMenu }]}
        keys={{ back: onMenu }}
        labels={{ back: 'menu' }}
      >
        {() => null}
      </TablePage>
    );
  }
  const seat = view.seat ?? turn;
  const name = at(names, seat);
  // The outgoing player gets a "calls Uno" button whenever they hold one card, even if they have already called.
  // Everyone can see this page, so a button that appeared only after a forgotten call would tip off the opponents.
  const caller = from !== null && at(view.handSizes, from) === 1 ? clip(at(names, from), MAX_NAME_WIDTH) : null;
  const call = (): void => submitLate('uno');
  return (
    <TablePage
      seat={seat}
      message={isTooSoon ? TOO_SOON : message}
      snapshot={{ ...shared, log }}
      prompt={`Pass the keyboard to ${name}, and look away.`}
      buttons={[
        { label: 'Show my hand', run: onceSeen(onReady) },
        { label: 'Menu', run: onMenu },
        ...(caller === null ? [] : [{ label: `${caller} calls Uno`, run: call }]),
      ]}
      keys={{ back: onMenu, callUno: caller === null ? undefined : call }}
      labels={{ back: 'menu' }}
    >
      {(layout) => <CoveredHand {...{ layout, seat, name }} cards={at(view.handSizes, seat)} />}
    </TablePage>
  );
}
