import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { seatColor } from '../../theme.ts';
import { lettersOf } from '../player-chip.tsx';
import { CashChange } from './cash-change.tsx';
import type { FeedLine } from './feed-lines.ts';

interface Props {
  readonly table: Table;
  readonly lines: readonly FeedLine[];
  readonly width: number;
}

/** Renders the list of recent game events, newest at the bottom. If narrow, it shows players' initials, not names. */
export function Feed({ table, lines, width }: Props): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {keyed(lines).map(([key, line]) => (
        <FeedRow
          key={key}
          {...line}
          letter={at(lettersOf(table), line.seat)}
          name={width < 52 ? '' : partyName(table, line.seat)}
        />
      ))}
    </Box>
  );
}

const FeedRow = memo(function FeedRow(
  props: FeedLine & { readonly letter: string; readonly name: string },
): ReactElement {
  const { seat, letter, name, text, change } = props;
  const theme = useTheme();
  return (
    <Row>
      <SeatChip seat={seat} letter={letter} isNarrow />
      <Cell color={seatColor(theme, seat)} width="fill">
        {name === '' ? ` ${text.replace(/^rolled /, '')}` : ` ${name} ${text}`}
      </Cell>
      <CashChange change={change} />
    </Row>
  );
});
