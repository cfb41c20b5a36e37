import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { wrapToFit } from '../../../core/width.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { afterTrade } from '../../../games/monopoly/rules/what-if.ts';
import { type TradeEffect, tradeEffects } from '../../../games/monopoly/trade/trade-words.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import type { Style } from '../../theme.ts';
import { PlayerChip } from '../player-chip.tsx';
import type { Side } from './trade-state.ts';
import { giverOf } from './trade-state.ts';

interface Props {
  readonly table: Table;
  readonly terms: Offer;
  /** The side of the trade to summarise: `give` for the proposer, or `get` for the partner. */
  readonly side: Side;
  readonly width: number;
  readonly maxRows: number;
}

/** Renders a trade's effect on one of its players: their cash, their share of each affected set, and their rents. */
export function TradeSummary({ table, terms, side, width, maxRows }: Props): ReactElement {
  const theme = useTheme();
  const seat = giverOf(terms, side);
  const { cash } = at(table.players, seat);
  const left = at(afterTrade(table, terms).players, seat).cash;
  const effects: TradeEffect[] = [
    { text: left === cash ? money(table, cash) : `${money(table, cash)} → ${money(table, left)}`, kind: 'neutral' },
    ...tradeEffects(table, terms, seat),
  ];
  // Colours are from the reader's point of view, for whom only a whole set of the partner's is news.
  const styles: Partial<Record<TradeEffect['kind'], Style>> =
    side === 'give'
      ? { set: { ...theme.good, bold: true }, gain: theme.good, loss: theme.warning }
      : { set: { ...theme.warning, bold: true } };
  const words = effects.flatMap(({ text, kind }, place) =>
    `${place === 0 ? '' : '· '}${text}`.split(' ').map((word) => ({ word, style: styles[kind] ?? theme.text })),
  );
  const rows = wrapToFit(words.map(({ word }) => word).join(' '), width - 4, maxRows);
  const styled = words.values();
  return (
    <Box width={width} flexShrink={0} gap={1}>
      <PlayerChip table={table} seat={seat} />
      <Box flexDirection="column">
        {keyed(rows).map(([rowKey, row]) => (
          <Text key={rowKey}>
            {keyed(row.split(' ')).map(([key, word]) => (
              <Text key={key} {...(styled.next().value?.style ?? theme.text)}>
                {key === 0 ? word : ` ${word}`}
              </Text>
            ))}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
