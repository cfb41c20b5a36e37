import type { ReactElement, ReactNode } from 'react';
import { shorten } from '../../../core/width.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { AmountField } from '../prompts/amount-field.tsx';
import type { TradeProps } from './trade-prompt.ts';
import type { Side } from './trade-state.ts';

/** The props of a column of the trade screen, which has one for each side of the trade. */
export interface ColumnProps extends BoxSize {
  readonly trade: TradeProps;
  readonly terms: Offer;
  readonly side: Side;
  readonly field: TextField;
}

interface Props extends ColumnProps {
  /** What is drawn at the right of the heading, and its width. */
  readonly children: ReactNode;
  readonly reserved: number;
}

/** Renders the heading of one side of a trade, such as "You give", or the open field for that side's cash. */
export function ColumnHeading({ trade, terms, side, field, width, height, reserved, children }: Props): ReactElement {
  const theme = useTheme();
  const { table } = trade.snapshot.view;
  if (field.question?.id === side) return <AmountField currency={table.rules.currency} label="Cash" field={field} />;
  // Truncate a long player name rather than the verb, since only "gives" or "gets" distinguishes the two columns.
  const name = shorten(partyName(table, terms.from), width - reserved - ' gives'.length);
  return (
    <Row height={height} alignItems="center" backgroundColor={theme.backgrounds.panel}>
      <Cell {...theme.text} bold width="fill">
        {trade.player.seats.length > 1 ? `${name} ${side}s` : `You ${side}`}
      </Cell>
      {children}
    </Row>
  );
}
