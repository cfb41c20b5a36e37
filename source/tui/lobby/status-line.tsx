import { type ReactElement, useContext, useEffect, useReducer } from 'react';
import { formatList } from '../../core/text.ts';
import { clip } from '../../core/width.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Cell } from '../components/cell.tsx';
import { Row } from '../components/row.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** The bottom row of a shared room: the latest chat, who is away, the timer, and the cue and bell for your turn. */
export function StatusLine({ room: { game, seats, chat } }: { readonly room: RoomSnapshot }): ReactElement {
  const { columns } = useViewport();
  const theme = useTheme();
  const { ringBell } = useContext(TerminalContext);
  const isWaitedFor = game?.isMyTurn === true && !game.isAlone;
  useEffect(() => (isWaitedFor ? ringBell() : undefined), [isWaitedFor, ringBell]);

  const deadline = game?.deadline ?? null;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = deadline === null ? undefined : setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [deadline]);

  const latest = chat.at(-1);
  const away = seats.filter(({ status }) => status === 'away' || status === 'covered').map(({ name }) => name);
  return (
    <Row paddingX={1} gap={2} backgroundColor={theme.grounds.raised}>
      <Cell {...(latest?.speaker ? theme.text : theme.muted)} width="fill">
        {latest?.speaker ? `${latest.speaker}: ${latest.text}` : (latest?.text ?? '')}
      </Cell>
      {away.length > 0 && <Cell {...theme.warning}>{clip(`Away: ${formatList(away)}`, Math.floor(columns / 3))}</Cell>}
      {deadline !== null && (
        <Cell {...theme.text}>{`${Math.max(0, Math.round((deadline - Date.now()) / 1000))} s`}</Cell>
      )}
      {isWaitedFor && <Cell {...theme.selected}>{' Your turn '}</Cell>}
    </Row>
  );
}
