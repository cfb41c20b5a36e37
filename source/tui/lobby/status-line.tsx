import { type ReactElement, useContext, useEffect, useReducer } from 'react';
import { listed } from '../../core/text.ts';
import type { Seat } from '../../match/seat.ts';
import { isAway } from '../../ssh/chair.ts';
import type { Room } from '../../ssh/room.ts';
import { SurfaceContext } from '../../terminal/surface.ts';
import { Lines } from '../components/lines.tsx';
import { useSpace } from '../hooks/use-space.ts';
import { useStore } from '../hooks/use-store.ts';
import { cut, joined, type Line, line, spread, styled } from '../text/line.ts';
import { ADVICE, WARNING } from '../theme.ts';

interface Props {
  readonly room: Room;
  readonly seat: Seat | undefined;
  /** What fills the left of the line. */
  readonly news: Line;
}

/** The bottom row of a shared table: the latest chat, who is away, the timer, and the cue and bell for your turn. */
export function StatusLine({ room, seat, news }: Props): ReactElement {
  const { columns } = useSpace();
  const { ring } = useContext(SurfaceContext);
  const snapshot = useStore(seat?.subscribe, () => seat?.snapshot());
  const isMyTurn = snapshot?.mine === true && room.play?.isSolo === false;
  useEffect(() => (isMyTurn ? ring() : undefined), [isMyTurn, ring]);

  const deadline = room.play?.deadline ?? null;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = deadline === null ? undefined : setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [deadline]);

  const away = room.chairs.filter(isAway).map(({ name }) => name);
  const state = joined(
    [
      away.length > 0 && cut(styled(WARNING, `Away: ${listed(away)}`), Math.floor(columns / 3)),
      deadline !== null && `${Math.max(0, Math.round((deadline - Date.now()) / 1000))} s`,
      isMyTurn && styled({ ...ADVICE, inverse: true }, ' Your turn '),
    ],
    '  ',
  );
  return <Lines lines={[spread(line(' ', news), line(' ', state, ' '), columns)]} width={columns} />;
}
