import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { advisorOf } from '../../bots/catalog.ts';
import { clamp } from '../../core/lists.ts';
import { capitalize } from '../../core/text.ts';
import { type History, logOf } from '../../match/history.ts';
import { replayOf } from '../../match/replay.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { screensOf } from '../catalog.ts';
import { ManualContext } from '../components/controls/help.tsx';
import { Pane } from '../components/layout/pane.tsx';
import { OverlayContext, useHasOverlay } from '../hooks/use-overlay.ts';
import { useIsTouch } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { LogPage } from './log/log-page.tsx';
import { ONLOOKER, outsideRoom } from './onlooker.ts';
import { useMessage } from './use-message.ts';

const STEP_MS = 900;
const JUMP = 10;

interface Props {
  readonly history: History;
  readonly startsPlaying: boolean;
  /**
   * The part of the game to watch, when the player has picked a decisive moment in the post-game review. The replay
   * opens at move number `from` and pauses at move number `until`.
   */
  readonly moment?: { readonly from: number; readonly until: number };
  readonly isAnimated: boolean;
  onClose(): void;
}

/** Renders a step-by-step replay of a finished game, or a warning and the log if its moves cannot be replayed. */
export function ReplayScreen(props: Props): ReactElement {
  const { history, onClose } = props;
  const replay = useMemo(() => replayOf(history), [history]);
  if (replay.ok) {
    return (
      <ManualContext value={() => history.game.text.manual(replay.value(0).view)}>
        <Replay {...props} snapshotAt={replay.value} />
      </ManualContext>
    );
  }
  return (
    <LogPage
      title={history.game.title}
      warning={`This game cannot be replayed: ${replay.reason}. This is its log.`}
      snapshot={{ log: logOf(history.moves, null), players: history.config.players }}
      onClose={onClose}
    />
  );
}

function Replay({
  history,
  startsPlaying,
  moment,
  isAnimated,
  onClose,
  snapshotAt,
}: Props & { snapshotAt(moveNumber: number): MatchSnapshot }): ReactElement {
  const { isActive } = useViewport();
  const last = history.moves.length - 1;
  const [{ moveNumber, wantsToPlay }, setPlace] = useState({
    moveNumber: moment?.from ?? 0,
    wantsToPlay: startsPlaying,
  });
  const [showsLog, setShowsLog] = useState(false);
  const { game } = history;
  const { PlayArea } = screensOf(game);
  const showsChances = moment !== undefined;
  const snapshot = useMemo(() => {
    const match = snapshotAt(moveNumber);
    const chances = showsChances ? advisorOf(game).chances?.(match.view) : null;
    return outsideRoom(match, chances);
  }, [snapshotAt, moveNumber, game, showsChances]);
  const messages = useMessage(snapshot);
  const [hasOverlay, countOverlay] = useHasOverlay();
  const isPlaying = wantsToPlay && moveNumber < last;
  useEffect(() => {
    if (!isPlaying || !isActive || hasOverlay) return undefined;
    const next = { moveNumber: moveNumber + 1, wantsToPlay: moveNumber + 1 !== moment?.until };
    const timer = setTimeout(() => setPlace(next), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isActive, hasOverlay, moveNumber, moment?.until]);

  const step = (by: number) => (): void =>
    setPlace({ moveNumber: clamp(moveNumber + by, 0, last), wantsToPlay: false });
  const toggle = (): void => setPlace({ moveNumber: moveNumber === last ? 0 : moveNumber, wantsToPlay: !isPlaying });
  // A touch screen has no footer in which to say how far the replay has come.
  const place = useIsTouch() ? { text: `Move ${moveNumber} of ${last}`, isWarning: false } : null;
  const playing = isPlaying ? 'pause' : 'play';
  return (
    <OverlayContext value={countOverlay}>
      <Pane isHidden={showsLog}>
        <PlayArea
          snapshot={snapshot}
          game={game}
          isAnimated={isAnimated}
          isReplay
          controls={{
            keys: {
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
            },
            labels: {
              up: `by ${JUMP}`,
              left: `move ${moveNumber} of ${last}`,
              confirm: moveNumber === last ? 'close' : playing,
              playPause: '',
            },
            tools: [
              { label: `-${JUMP}`, run: step(-JUMP) },
              { label: '◄', run: step(-1) },
              { label: capitalize(playing), isMain: true, run: toggle },
              { label: '►', run: step(1) },
              { label: `+${JUMP}`, run: step(JUMP) },
            ],
            waiting: [],
            menu: { label: 'Close', run: onClose },
          }}
          messages={{ ...messages, message: messages.message ?? place }}
          player={ONLOOKER}
        />
      </Pane>
      {showsLog && <LogPage snapshot={snapshot} onClose={() => setShowsLog(false)} />}
    </OverlayContext>
  );
}
