import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { clamp } from '../../core/lists.ts';
import { type History, logOf } from '../../match/history.ts';
import { replayOf } from '../../match/replay.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { Pager } from '../components/pager.tsx';
import { Pane } from '../components/pane.tsx';
import { OverlayContext, useHasOverlay } from '../hooks/use-overlay.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { paragraph } from '../text/block.ts';
import { WARNING } from '../theme.ts';
import { wholeLog } from './log-lines.ts';
import { PlayArea } from './play-area.tsx';
import { useLogStrip } from './use-log-strip.ts';

const STEP_MS = 900;
const JUMP = 10;

interface Props {
  readonly history: History;
  readonly startsPlaying: boolean;
  readonly isAnimated: boolean;
  onClose(): void;
}

/** Steps through a finished game. If the rules no longer give the same game, it says so and shows the log. */
export function ReplayScreen(props: Props): ReactElement {
  const { columns } = useViewport();
  const { history, onClose } = props;
  const replay = useMemo(() => replayOf(history), [history]);
  if (replay.ok) return <Replay {...props} snapshotAt={replay.value} />;
  const warning = paragraph(`This game cannot be replayed: ${replay.reason}. This is its log.`, columns - 2, WARNING);
  return (
    <Pager
      title={history.game.title}
      lines={[
        ...warning,
        [],
        ...wholeLog({ log: logOf(history.moves, null), players: history.config.players }, columns - 2),
      ]}
      onClose={onClose}
    />
  );
}

function Replay({
  history,
  startsPlaying,
  isAnimated,
  onClose,
  snapshotAt,
}: Props & { snapshotAt(moveNumber: number): MatchSnapshot }): ReactElement {
  const { columns, isActive } = useViewport();
  const last = history.moves.length - 1;
  const [{ moveNumber, wantsToPlay }, setPlace] = useState({ moveNumber: 0, wantsToPlay: startsPlaying });
  const [showsLog, setShowsLog] = useState(false);
  const snapshot = useMemo(() => snapshotAt(moveNumber), [snapshotAt, moveNumber]);
  const logStrip = useLogStrip(snapshot);
  const [hasOverlay, countOverlay] = useHasOverlay();
  const isPlaying = wantsToPlay && moveNumber < last;
  useEffect(() => {
    if (!isPlaying || !isActive || hasOverlay) return undefined;
    const timer = setTimeout(() => setPlace({ moveNumber: moveNumber + 1, wantsToPlay: true }), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isActive, hasOverlay, moveNumber]);

  const step = (by: number) => (): void =>
    setPlace({ moveNumber: clamp(moveNumber + by, 0, last), wantsToPlay: false });
  const toggle = (): void => setPlace({ moveNumber: moveNumber === last ? 0 : moveNumber, wantsToPlay: !isPlaying });
  const playing = isPlaying ? 'pause' : 'play';
  return (
    <OverlayContext value={countOverlay}>
      <Pane isHidden={showsLog}>
        <PlayArea
          snapshot={snapshot}
          game={history.game}
          isAnimated={isAnimated}
          isReplay
          keys={{
            ...logStrip.keys,
            left: step(-1),
            right: step(1),
            up: step(-JUMP),
            down: step(JUMP),
            first: step(-last),
            last: step(last),
            playPause: toggle,
            confirm: moveNumber === last ? onClose : toggle,
            log: () => setShowsLog(true),
            back: onClose,
          }}
          labels={{
            up: `by ${JUMP}`,
            left: `move ${moveNumber} of ${last}`,
            confirm: moveNumber === last ? 'close' : playing,
            playPause: '',
          }}
          onHint={undefined}
          waiting={[]}
          menu={{ label: 'Close', run: onClose }}
          logStrip={logStrip.draw}
          submit={() => undefined}
          showMessage={logStrip.showMessage}
        />
      </Pane>
      {showsLog && (
        <Pager title="Log" lines={wholeLog(snapshot, columns - 2)} startsAtEnd onClose={() => setShowsLog(false)} />
      )}
    </OverlayContext>
  );
}
