import { type ReactElement, useState } from 'react';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { Pane } from '../../components/layout/pane.tsx';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { useRepeatedEnter } from './controls/use-repeated-enter.ts';
import { ChallengePage } from './pages/challenge-page.tsx';
import { PassKeyboardPage } from './pages/pass-keyboard.tsx';
import { ScorePage } from './scores/score-page.tsx';
import { TableScreen } from './table/table-screen.tsx';

/** Renders classic Uno's table, or a page over it: the scores, a keyboard hand-over or a challenge's outcome. */
export function UnoClassicPlayArea(props: PlayAreaProps<UnoView>): ReactElement {
  const { snapshot, isReplay } = props;
  const { handOver } = props.player;
  const { view, log, moveNumber } = snapshot;
  const hands = view.table.sheet.length;
  const [handsCounted, setHandsCounted] = useState(hands);
  const [showsScores, setShowsScores] = useResettingState(hands, false);
  const [isHandOverRead, setHandOverRead] = useResettingState(view.seat, false);
  const [challengesReadTo, setChallengesReadTo] = useState(moveNumber);

  const isOver = view.table.phase.kind === 'over';
  const isCounting = isReplay ? log.at(-1)?.some(({ type }) => type === 'scored') === true : handsCounted !== hands;
  // Find a Wild Draw Four challenge whose outcome the player has not yet seen and dismissed. Bots may have made more
  // moves after the challenge, so search several recent moves rather than only the last.
  const challenge = log
    .slice(Math.max(challengesReadTo + 1, log.length - 40))
    .findLast((events) => events.some(({ type }) => type === 'shown'));
  const closeScores = (): void => {
    setHandsCounted(hands);
    setShowsScores(false);
  };

  let front: ReactElement | null = null;
  if (isOver || isCounting || showsScores) {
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
  const isRepeatedEnter = useRepeatedEnter(front !== null);

  return (
    <>
      <Pane isHidden={front !== null}>
        <TableScreen {...props} isRepeatedEnter={isRepeatedEnter} onScores={() => setShowsScores(true)} />
      </Pane>
      {front}
    </>
  );
}
