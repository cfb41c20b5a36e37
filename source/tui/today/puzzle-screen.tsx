import { type ReactElement, useMemo, useState } from 'react';
import { widthOf, wrap } from '../../core/width.ts';
import { gameById } from '../../games/catalog.ts';
import type { PuzzlePage } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { screensOf } from '../catalog.ts';
import type { Choice } from '../components/controls/choices.ts';
import { Pane } from '../components/layout/pane.tsx';
import { TopStrip } from '../components/layout/top-strip.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useIsTouch } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { ONLOOKER, outsideRoom } from '../play/onlooker.ts';
import { useMessage } from '../play/use-message.ts';
import { VerdictPage } from './verdict-page.tsx';

const HOW_TO_ANSWER = {
  keys: 'Move to an answer with the arrows. They also reach every square of the board.',
  touch: 'Tap an answer. You can look at every square of the board first.',
};

/** In a lower window, the question keeps to one row, so that the board has the room that it needs. */
const MIN_ROOMY_ROWS = 23;

interface Props {
  readonly puzzle: PuzzlePage;
  readonly isAnimated: boolean;
  readonly send: Send;
  onBack(): void;
}

/** Renders a puzzle's position under its question, with a button for each answer, and then the verdict. */
export function PuzzleScreen({ puzzle, isAnimated, send, onBack }: Props): ReactElement {
  const { choices, verdict } = puzzle;
  const theme = useTheme();
  const isTouch = useIsTouch();
  const { columns, rows } = useViewport();
  const width = columns - 2;
  const isCramped = rows < MIN_ROOMY_ROWS && widthOf(puzzle.question) > width;
  const question = isCramped ? puzzle.question.replace(/^.*\. /, '') : puzzle.question;
  const game = gameById(puzzle.snapshot.gameId);
  const { PlayArea } = screensOf(game);
  const snapshot = useMemo(() => outsideRoom(puzzle.snapshot), [puzzle.snapshot]);
  const messages = useMessage(snapshot);
  const [isLookingBack, setLookingBack] = useState(false);
  const close = verdict === null ? onBack : (): void => setLookingBack(false);
  const answers = choices.map(
    ({ move, label, notes }): Choice => ({
      label,
      notes,
      run: () => send({ type: 'answer-puzzle', move }, (answer) => answer.ok || messages.show(answer.reason)),
    }),
  );
  // The first button answers nothing, so that the Enter which opened the puzzle cannot answer it too.
  const waiting =
    verdict === null
      ? [{ label: 'Choose:', run: () => messages.show(HOW_TO_ANSWER[isTouch ? 'touch' : 'keys'], false) }, ...answers]
      : [{ label: 'Back to the answer', run: close }];
  const showsVerdict = verdict !== null && !isLookingBack;
  return (
    <>
      <Pane isHidden={showsVerdict}>
        <TopStrip
          rows={wrap(question, width).length}
          strip={
            <Paragraph {...theme.accent} width={width} isCentered>
              {question}
            </Paragraph>
          }
        >
          <PlayArea
            {...{ game, snapshot, messages }}
            isAnimated={false}
            isReplay={false}
            controls={{ keys: { back: close }, labels: {}, waiting, menu: { label: 'Back', run: close } }}
            player={ONLOOKER}
          />
        </TopStrip>
      </Pane>
      {showsVerdict && (
        <VerdictPage {...{ puzzle, verdict, isAnimated, send, onBack }} onLook={() => setLookingBack(true)} />
      )}
    </>
  );
}
