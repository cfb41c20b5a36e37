import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { READING_MS } from '../../../../core/exposure.ts';
import { at } from '../../../../core/lists.ts';
import { gameById } from '../../../../games/catalog.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { TerminalContext } from '../../../../terminal/context.ts';
import { Menu } from '../../../components/controls/menu.tsx';
import { pageWidth } from '../../../components/layout/page.tsx';
import type { Message } from '../../../components/text/message.tsx';
import { useExposure } from '../../../hooks/use-exposure.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { LogStrip } from '../../../play/log/log-strip.tsx';
import type { PassKeyboardProps } from '../../../play/play-area-props.ts';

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
 * Renders the page that hides all cards while one player passes a shared keyboard to the next. If the outgoing player's
 * last move told them something private, such as which cards they drew, the page first lets them read it.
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
  const { columns, rows } = useViewport();
  const { handOverEvents, players, view, log } = snapshot;
  const game = gameById(snapshot.gameId);
  const { admits } = useContext(TerminalContext);
  const exposure = useExposure(isRead);
  const onceSeen = (next: () => void) => (): void => void (admits(exposure, READING_MS) && next());

  const reader = handOverEvents[0]?.only;
  if (reader !== undefined && !isRead) {
    return (
      <Menu
        game={game}
        title={`For ${at(players, reader).name} only`}
        intro={handOverEvents.map(({ text }) => text)}
        items={[{ id: 'hide', label: 'Hide this', onSelect: onceSeen(onRead) }]}
      />
    );
  }
  const { name } = at(players, view.seat ?? 0);
  const lately = log.slice(-8).map((events) => events.filter(({ only }) => only === undefined));
  // The outgoing player gets a "calls Uno" menu item whenever they hold one card, even if they have already called.
  // Everyone can see this page, so an item that appeared only after a forgotten call would tip off the opponents.
  const caller = from !== null && at(view.handSizes, from) === 1 ? at(players, from).name : null;
  const call = (): void => submitLate('uno');
  return (
    <Menu
      game={game}
      keys={{ back: onMenu, callUno: caller === null ? undefined : call }}
      title={`Pass the keyboard to ${name}`}
      items={[
        { id: 'show', label: `Show ${name}'s hand`, about: 'Everyone else, look away.', onSelect: onceSeen(onReady) },
        ...(caller === null
          ? []
          : [{ id: 'uno', label: `${caller} calls Uno`, about: 'A late call.', onSelect: call }]),
      ]}
    >
      <Box flexShrink={0} marginBottom={1}>
        <LogStrip
          snapshot={{ log: lately, players }}
          message={message}
          width={pageWidth(columns)}
          height={Math.min(8, rows - 9)}
        />
      </Box>
    </Menu>
  );
}
