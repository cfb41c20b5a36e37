import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { formatCount } from '../../../core/text.ts';
import { packPhrases, widthOf } from '../../../core/width.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { faceValueOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { ColumnHeading, type ColumnProps } from './column-heading.tsx';
import { OfferedDeeds } from './offered-deeds.tsx';

/** Renders what one side of an offer gives: its cash and jail cards, then its deeds at the largest size that fits. */
export function OfferColumn(props: ColumnProps): ReactElement {
  const { trade, terms, side, width, height } = props;
  const { table } = trade.snapshot.view;
  const theme = useTheme();
  const { cash, cards } = terms[side];
  const extras = packPhrases(
    [
      ...(cash > 0 && props.field.question?.id !== side ? [`Cash ${money(table, cash)}`] : []),
      ...(cards > 0 ? [formatCount(cards, 'jail card')] : []),
    ],
    width,
  );
  const gap = Number(height > 14 + extras.length);
  const rows = height - 1 - extras.length - gap * (1 + Math.sign(extras.length));
  const value = faceValueOf(table, terms[side]);
  const worth = value === 0 ? '' : `${money(table, value)}${width > 36 ? ' at face value' : ''}`;
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} gap={gap}>
      <ColumnHeading {...props} height={1} reserved={widthOf(worth) + 1}>
        <Cell {...theme.muted}>{worth}</Cell>
      </ColumnHeading>
      {extras.length > 0 && <Text {...theme.accent}>{extras.join('\n')}</Text>}
      <OfferedDeeds table={table} squares={terms[side].deeds} width={width} height={rows} />
    </Box>
  );
}
