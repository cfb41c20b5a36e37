import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../../core/lists.ts';
import { useBoxSize } from '../../hooks/use-box-size.ts';
import { useChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import { useIsEarly } from '../../hooks/use-is-early.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { dispatch, type Handlers } from '../../keymap.ts';
import { bandStyle } from '../../theme.ts';
import { Backdrop } from '../layout/backdrop.tsx';
import { Outline } from '../layout/outline.tsx';
import { Placed } from '../layout/placed.tsx';
import { Paragraph } from '../text/paragraph.tsx';
import { arrowKeys } from './arrows.ts';
import { Buttons, placeButtons } from './buttons.tsx';
import type { Choice } from './choices.ts';
import { Footer } from './footer.tsx';

/** The dialog's size. At its smallest, it just fills the inside of a Monopoly board in a window of 80×24. */
const WIDTH = { min: 42, share: 0.4, max: 64 };
const MIN_HEIGHT = 9;
const BUTTON_ROWS = 2;

interface Props {
  readonly question: string;
  readonly detail: string;
  /** The label of the button that confirms. */
  readonly yes: string;
  /** Extra content for a confirmation prompt, shown between its explanation and its yes and no answers. */
  readonly children?: ReactNode;
  onYes(): void;
  onNo(): void;
}

/**
 * Asks the player to confirm an irreversible step, in a dialog over the screen that the caller has frozen. "No" is
 * selected at first, so a repeated Enter does no harm.
 */
export function Confirm({ question, detail, yes, children, onYes, onNo }: Props): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const [ref, { height }] = useBoxSize();
  // In a large window the dialog sits lower, where a table has its buttons, and leaves the card or the piles in view.
  const [margin, shareAbove] = rows < 36 ? [0, 0.3] : [1, 0.7];
  const width = clamp(2 * Math.round((WIDTH.share * columns) / 2), WIDTH.min, WIDTH.max);
  const inside = width - 4 - 2 * margin;
  const no: Choice = { label: 'No, go back', run: onNo };
  const groups = [[no, { label: yes, run: onYes }]];
  const cursor = useChoiceCursor(placeButtons(groups, inside, BUTTON_ROWS), no, null);
  const isEarly = useIsEarly(`${question} ${cursor.selected?.label}`);
  const keys: Handlers = {
    ...arrowKeys(cursor.move),
    confirm: () => void (isEarly() || cursor.selected?.run()),
    back: onNo,
  };
  useKeys((key) => dispatch(keys, key));
  const { background, ink } = bandStyle(theme, theme.hues.red);
  return (
    <>
      <Box
        ref={ref}
        position="absolute"
        marginLeft={Math.floor((columns - width) / 2)}
        marginTop={Math.max(0, Math.floor((rows - 1 - height) * shareAbove))}
        width={width}
        minHeight={MIN_HEIGHT}
        flexDirection="column"
        backgroundColor={theme.backgrounds.screen}
      >
        <Backdrop {...{ width, height }} />
        <Outline borderColor={theme.hues.red} />
        <Box justifyContent="center" paddingY={margin} backgroundColor={background}>
          <Paragraph {...ink} width={inside} isCentered>
            {question}
          </Paragraph>
        </Box>
        <Box
          flexDirection="column"
          flexGrow={1}
          justifyContent="space-between"
          paddingX={2 + margin}
          paddingY={1}
          gap={1}
        >
          <Paragraph {...theme.text} width={inside}>
            {detail}
          </Paragraph>
          {children}
          <Buttons
            groups={groups}
            selected={cursor.selected}
            width={inside}
            maxRows={BUTTON_ROWS}
            onChoose={({ run }) => run()}
          />
        </Box>
      </Box>
      <Placed area={{ x: 0, y: rows - 1, width: columns, height: 1 }} backgroundColor={theme.backgrounds.screen}>
        <Backdrop width={columns} height={1} />
        <Footer keys={keys} />
      </Placed>
    </>
  );
}
