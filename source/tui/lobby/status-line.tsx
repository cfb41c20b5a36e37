import { type ReactElement, useContext, useEffect, useReducer } from 'react';
import { formatList } from '../../core/text.ts';
import type { Seat } from '../../match/seat.ts';
import { isAway } from '../../ssh/chair.ts';
import type { Room } from '../../ssh/room.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Lines } from '../components/lines.tsx';
import { useStore } from '../hooks/use-store.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { joined, type Line, line, spread, styled, truncate } from '../text/line.ts';
import { ADVICE, WARNING } from '../theme.ts';

interface Props {
  readonly room: Room;
  readonly seat: Seat | undefined;
  /** What fills the left of the line. */
  readonly logStrip: Line;
}

/** The bottom row of a shared table: the latest chat, who is away, the timer, and the cue and bell for your turn. */
export function StatusLine({ room, seat, logStrip }: Props): ReactElement {
  const { columns } = useViewport();
  const { ringBell } = useContext(TerminalContext);
  const snapshot = useStore(seat?.subscribe, () => seat?.snapshot());
  const isWaitedFor = snapshot?.isMyTurn === true && room.play?.isSolo === false;
  useEffect(() => (isWaitedFor ? ringBell() : undefined), [isWaitedFor, ringBell]);

  const deadline = room.play?.deadline ?? null;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = deadline === null ? undefined : setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [deadline]);

  const away = room.chairs.filter(isAway).map(({ name }) => name);
  const state = joined(
    [
      away.length > 0 && truncate(styled(WARNING, `Away: ${formatList(away)}`), Math.floor(columns / 3)),
      deadline !== null && `${Math.max(0, Math.round((deadline - Date.now()) / 1000))} s`,
      isWaitedFor && styled({ ...ADVICE, inverse: true }, ' Your turn '),
    ],
    '  ',
  );
  return <Lines lines={[spread(line(' ', logStrip), line(' ', state, ' '), columns)]} width={columns} />;
}
