import { Box } from 'ink';
import type { ReactElement } from 'react';
import { CLEAR_CHANGE, describeBetter, formatPoints } from '../../bots/review.ts';
import { pad, shorten, widthOf } from '../../core/width.ts';
import type { ListedMoment } from '../../match/review.ts';
import { Clickable } from '../components/controls/clickable.tsx';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useScrollWindow } from '../hooks/use-scroll-window.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useIsTouch, useTargetRows } from '../hooks/use-touch.ts';
import { seatColor } from '../theme.ts';

const MIN_WIDE = 90;

/** The columns for the cursor and a moment's number, for the mark of a mistake, and for the change in chance. */
const WIDTHS = { number: 4, mark: 2, change: 5 };

interface Props extends BoxSize {
  readonly moments: readonly ListedMoment[];
  readonly selected: number;
  onSelect(index: number): void;
}

/** Returns the width that a review's list has for each moment's sentence. */
export function sentenceWidth(moments: readonly ListedMoment[], width: number): number {
  const { heading, when } = columnsOf(moments, width);
  return Math.max(1, width - heading - when - WIDTHS.number - WIDTHS.mark - WIDTHS.change);
}

/**
 * Renders a review's decisions and turning points, one per row, each under the name of its player. A mistake is marked
 * with "?", as in chess. If there is space, the row also says what the player should have done.
 */
export function MomentList({ moments, selected, width, height, onSelect }: Props): ReactElement {
  const theme = useTheme();
  const isTouch = useIsTouch();
  const itemRows = useTargetRows();
  const visible = Math.floor(height / itemRows);
  const first = useScrollWindow(moments.length, visible, selected);
  const space = sentenceWidth(moments, width);
  const columns = columnsOf(moments, width);
  const row = (moment: ListedMoment, index: number): ReactElement => {
    const { seat, heading, text, better, change } = moment;
    const chosen = index === selected ? theme.selected : undefined;
    const whole = `${text} ${describeBetter(moment)}`.trim();
    const isMistake = better !== null && -change >= CLEAR_CHANGE;
    const hasMore = (index === first && first > 0) || (index === first + visible - 1 && index < moments.length - 1);
    const cursor = chosen ? '❯' : !hasMore ? ' ' : index === first ? '▲' : '▼';
    const mark = isMistake ? '? ' : '  ';
    const ink = isMistake ? theme.warning : theme.text;
    // A touch screen's tall rows have the sentence below the heading.
    const beside = isTouch ? '' : widthOf(whole) <= space ? whole : shorten(text, space);
    return (
      <Clickable
        key={index}
        height={itemRows}
        flexDirection="column"
        backgroundColor={isTouch && index % 2 === 0 ? theme.backgrounds.panel : theme.backgrounds.page}
        onClick={() => onSelect(index)}
      >
        <Row>
          <Cell {...(chosen ?? theme.muted)}>{`${cursor}${String(index + 1).padStart(2)} `}</Cell>
          <Cell {...(chosen ?? { color: seatColor(theme, seat) })}>{pad(heading, columns.heading)}</Cell>
          <Cell {...(chosen ?? theme.muted)}>{pad(whenOf(moment, width), columns.when)}</Cell>
          <Cell {...(chosen ?? ink)}>{pad(mark + beside, space + WIDTHS.mark)}</Cell>
          <Cell {...(chosen ?? (change < 0 ? theme.warning : theme.good))}>
            {`${formatPoints(change)} `.padStart(WIDTHS.change)}
          </Cell>
        </Row>
        {isTouch && (
          <Box paddingLeft={WIDTHS.number}>
            <Paragraph {...ink} width={width - WIDTHS.number - 1} maxRows={itemRows - 1}>
              {whole}
            </Paragraph>
          </Box>
        )}
      </Clickable>
    );
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      {moments.map(row).slice(first, first + visible)}
    </Box>
  );
}

function columnsOf(moments: readonly ListedMoment[], width: number): { heading: number; when: number } {
  const widest = (textOf: (moment: ListedMoment) => string): number =>
    Math.max(...moments.map((one) => widthOf(textOf(one))));
  return { heading: widest(({ heading }) => heading) + 1, when: widest((one) => whenOf(one, width)) + 1 };
}

/** Returns when a moment was, such as "Round 12", or in a narrow list "R12". */
function whenOf({ when }: ListedMoment, width: number): string {
  return width < MIN_WIDE ? when.replace(/\B\D+/, '') : when;
}
