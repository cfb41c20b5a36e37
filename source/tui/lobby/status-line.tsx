import { type ReactElement, useContext, useEffect, useReducer } from 'react';
import { formatList } from '../../core/text.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Lines } from '../components/lines.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { joined, line, spread, styled, truncate } from '../text/line.ts';
import { ADVICE, WARNING } from '../theme.ts';
import { chatLine } from './room-lines.ts';

/** The bottom row of a shared room: the latest chat, who is away, the timer, and the cue and bell for your turn. */
export function StatusLine({ room: { game, seats, chat } }: { readonly room: RoomSnapshot }): ReactElement {
  const { columns } = useViewport();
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
  const state = joined(
    [
      away.length > 0 && truncate(styled(WARNING, `Away: ${formatList(away)}`), Math.floor(columns / 3)),
      deadline !== null && `${Math.max(0, Math.round((deadline - Date.now()) / 1000))} s`,
      isWaitedFor && styled({ ...ADVICE, inverse: true }, ' Your turn '),
    ],
    '  ',
  );
  return (
    <Lines
      lines={[spread(line(' ', latest !== undefined && chatLine(latest)), line(' ', state, ' '), columns)]}
      width={columns}
    />
  );
}
