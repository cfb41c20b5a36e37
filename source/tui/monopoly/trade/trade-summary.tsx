import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { packPhrases, wrap } from '../../../core/width.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { isSetCompleted, setChangesOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { describeTradeEffects } from '../../../games/monopoly/trade/trade-words.ts';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { PlayerChip } from '../player-chip.tsx';
import type { Side } from './trade-state.ts';

interface Props {
  readonly table: Table;
  readonly terms: Offer;
  /** The side of the trade to summarise: `give` for the proposer, or `get` for the partner. */
  readonly side: Side;
  readonly width: number;
  readonly maxRows: number;
  /** Whether to put each phrase of the summary on its own row, when there are enough rows. */
  readonly isSpread?: boolean;
}

/** Renders a trade's effect on one of its players: their cash, their share of each affected set, and their rents. */
export function TradeSummary({ table, terms, side, width, maxRows, isSpread = false }: Props): ReactElement {
  const theme = useTheme();
  const seat = side === 'give' ? terms.from : terms.to;
  const { cash } = at(table.players, seat);
  const left = at(afterTrade(table, terms).players, seat).cash;
  const phrases = [
    left === cash ? money(table, cash) : `${money(table, cash)} → ${money(table, left)}`,
    ...describeTradeEffects(table, terms, seat),
  ];
  const textWidth = width - 4;
  const arrangements = [phrases.flatMap((phrase) => wrap(phrase, textWidth)), packPhrases(phrases, textWidth)];
  const rows = arrangements.slice(isSpread ? 0 : 1).find(({ length }) => length <= maxRows);
  const style = setChangesOf(table, terms, seat).some(isSetCompleted)
    ? { ...theme[side === 'give' ? 'good' : 'warning'], bold: true }
    : theme.text;
  return (
    <Box flexShrink={0} gap={1}>
      <PlayerChip table={table} seat={seat} />
      <Box flexDirection="column">
        {keyed(rows ?? [phrases.join(' · ')]).map(([key, row]) => (
          <Paragraph key={key} {...style} width={textWidth} maxRows={maxRows}>
            {row}
          </Paragraph>
        ))}
      </Box>
    </Box>
  );
}
