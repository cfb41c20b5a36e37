import { type ReactElement, useState } from 'react';
import type { Moment } from '../../bots/review.ts';
import type { History } from '../../match/history.ts';
import { reviewOf } from '../../match/review.ts';
import { Menu } from '../components/controls/menu.tsx';
import { Pane } from '../components/layout/pane.tsx';
import { useTask } from '../hooks/use-task.ts';
import { ReplayScreen } from '../play/replay-screen.tsx';
import { ReviewPage } from './review-page.tsx';
import type { SecondTry } from './stage-menu.tsx';

const PROGRESS_CELLS = 25;

interface Props {
  readonly history: History;
  readonly isAnimated: boolean;
  readonly onSecondTry: SecondTry | undefined;
  onClose(): void;
}

/** Renders a progress bar while a finished game is analysed, then its review, and any replay opened from the review. */
export function ReviewScreen({ history, isAnimated, onSecondTry, onClose }: Props): ReactElement {
  const [percent, setPercent] = useState(0);
  const [task] = useState(() => reviewOf(history, setPercent));
  const review = useTask(task);
  const [replay, setReplay] = useState<{ readonly moment?: Moment } | null>(null);
  const watch = (moment?: Moment): void => setReplay({ moment });
  const done = Math.round((PROGRESS_CELLS * percent) / 100);
  const progress = `${'█'.repeat(done).padEnd(PROGRESS_CELLS, '░')} ${percent}%`;
  return (
    <>
      <Pane isHidden={replay !== null}>
        {review?.ok ? (
          <ReviewPage {...{ history, onSecondTry, onClose }} review={review.value} onWatch={watch} />
        ) : (
          <Menu
            game={history.game}
            title="Review"
            intro={
              review === null
                ? ['Going through the game…', progress]
                : [`This game cannot be reviewed: ${review.reason}.`]
            }
            items={[
              ...(review === null ? [] : [{ id: 'replay', label: 'Replay what there is', onSelect: () => watch() }]),
              { id: 'back', label: 'Back', onSelect: onClose },
            ]}
            keys={{ back: onClose }}
          />
        )}
      </Pane>
      {replay !== null && (
        <ReplayScreen
          {...{ history, isAnimated }}
          moment={replay.moment && { from: replay.moment.from, until: replay.moment.number }}
          startsPlaying={replay.moment !== undefined}
          onClose={() => setReplay(null)}
        />
      )}
    </>
  );
}
