import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { widthOf, wrap, wrapToFit } from '../../../core/width.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { seatColor } from '../../theme.ts';
import { lettersOf } from '../player-chip.tsx';
import { CashChange, cashChangeLabel } from './cash-change.tsx';
import type { FeedLine } from './feed-lines.ts';

/** The width from which the feed gives players' names as well as their letters. */
const MIN_WIDTH_FOR_NAMES = 50;

interface Props extends BoxSize {
  readonly table: Table;
  readonly lines: readonly FeedLine[];
}

/** Renders as many of the latest game events as fit, newest at the bottom. A long line wraps. */
export function Feed({ table, lines, width, height }: Props): ReactElement {
  const shown: FeedLine[] = [];
  let spareRows = height;
  for (const { seat, text, change } of lines.toReversed()) {
    if (spareRows <= 0) break;
    const whole = width < MIN_WIDTH_FOR_NAMES ? text : `${partyName(table, seat)} ${text}`;
    const textWidth = width - 2 - widthOf(cashChangeLabel(change));
    const rows = wrapEnding(whole, textWidth, spareRows);
    spareRows -= rows.length;
    shown.unshift({ seat, change, text: rows.join('\n') });
  }
  return (
    <Box flexDirection="column" flexShrink={0}>
      {keyed(shown).map(([key, line]) => (
        <FeedEntry key={key} {...line} letter={at(lettersOf(table), line.seat)} />
      ))}
    </Box>
  );
}

/** Wraps a line into at most `maxRows` rows by leaving out its first clauses, since a payment comes at the end. */
function wrapEnding(text: string, width: number, maxRows: number): string[] {
  const clauses = text.split(', ');
  const endings = clauses.map((_clause, first) => `${first > 0 ? '…' : ''}${clauses.slice(first).join(', ')}`);
  const fitting = endings.find((ending) => wrap(ending, width).length <= maxRows);
  return wrapToFit(fitting ?? at(endings, endings.length - 1), width, maxRows);
}

const FeedEntry = memo(function FeedEntry(props: FeedLine & { readonly letter: string }): ReactElement {
  const { seat, letter, text, change } = props;
  const theme = useTheme();
  return (
    <Box flexShrink={0} alignItems="flex-start">
      <SeatChip seat={seat} letter={letter} isNarrow />
      <Box flexGrow={1} paddingLeft={1}>
        <Text color={seatColor(theme, seat)}>{text}</Text>
      </Box>
      <CashChange change={change} />
    </Box>
  );
});
