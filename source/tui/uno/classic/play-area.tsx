import { type ReactElement, useState } from 'react';
import { at } from '../../../core/lists.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { Pane } from '../../components/layout/pane.tsx';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { useMoveAnimation } from '../../play/use-move-animation.ts';
import { useRepeatedEnter } from './controls/use-repeated-enter.ts';
import { BacksPage } from './pages/backs-page.tsx';
import { ChallengePage } from './pages/challenge-page.tsx';
import { FinalePage } from './pages/finale-page.tsx';
import { PassKeyboardPage } from './pages/pass-keyboard.tsx';
import { ScorePage } from './scores/score-page.tsx';
import { asBeforeLastMove, finaleFrames } from './table/animation.ts';
import { TableScreen } from './table/table-screen.tsx';

/** Renders Uno's table, or a page over it, such as the scores or a hand-over of the keyboard. */
export function UnoClassicPlayArea(props: PlayAreaProps<UnoView>): ReactElement {
  const { snapshot, isReplay } = props;
  const { handOver } = props.player;
  const { view, log, moveNumber } = snapshot;
  const hands = view.table.sheet.length;
  const [handsCounted, setHandsCounted] = useState(hands);
  const [showsScores, setShowsScores] = useResettingState(hands, false);
  const [showsBacks, setShowsBacks] = useResettingState(view.seat, false);
  const [isHandOverRead, setHandOverRead] = useResettingState(view.seat, false);
  const [challengesReadTo, setChallengesReadTo] = useState(moveNumber);
  const finale = useMoveAnimation(snapshot, props.isAnimated && handOver === null && !isReplay, (before) =>
    finaleFrames(at(log, moveNumber), before, view),
  );

  const isOver = view.table.phase.kind === 'over';
  const isCounting = isReplay ? log.at(-1)?.some(({ type }) => type === 'scored') === true : handsCounted !== hands;
  // Find a challenge whose outcome the player has not yet seen and dismissed. Bots may have made more
  // moves after the challenge, so search several recent moves rather than only the last.
  const challenge = log
    .slice(Math.max(challengesReadTo + 1, log.length - 40))
    .findLast((events) => events.some(({ type }) => type === 'shown'));
  const closeScores = (): void => {
    setHandsCounted(hands);
    setShowsScores(false);
  };

  let front: ReactElement | null = null;
  if (finale.frame?.shown) {
    front = (
      <FinalePage
        snapshot={asBeforeLastMove(snapshot, finale.frame.shown)}
        frame={finale.frame}
        onSkip={finale.finish}
      />
    );
  } else if (isOver || isCounting || showsScores) {
    const next = (isOver ? props.controls.waiting[0] : undefined) ?? {
      label: isCounting ? 'Next hand' : 'Back',
      run: closeScores,
    };
    front = <ScorePage key={hands} {...props} isCounting={isCounting} next={next} />;
  } else if (handOver !== null) {
    front = (
      <PassKeyboardPage
        key={view.seat}
        {...handOver}
        snapshot={snapshot}
        message={props.messages.message}
        isRead={isHandOverRead}
        onRead={() => setHandOverRead(true)}
        onReady={() => {
          setChallengesReadTo(moveNumber);
          handOver.onReady();
        }}
        onMenu={props.controls.menu.run}
      />
    );
  } else if (challenge !== undefined && !isReplay)
    front = <ChallengePage events={challenge} snapshot={snapshot} onClose={() => setChallengesReadTo(moveNumber)} />;
  else if (showsBacks) front = <BacksPage view={view} onClose={() => setShowsBacks(false)} />;
  const isRepeatedEnter = useRepeatedEnter(front !== null);

  return (
    <>
      <Pane isHidden={front !== null}>
        <TableScreen
          {...props}
          isRepeatedEnter={isRepeatedEnter}
          onScores={() => setShowsScores(true)}
          onBacks={() => setShowsBacks(true)}
        />
      </Pane>
      {front}
    </>
  );
}
