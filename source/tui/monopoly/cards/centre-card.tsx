import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { DrawnCard } from '../animation/animation.ts';
import { debtCard, drawnCard, jailCard, offerCard, squareCard } from './card-texts.ts';
import { DeedCard } from './deed-card.tsx';
import { TextCard } from './text-card.tsx';

interface Props extends BoxSize {
  readonly table: Table;
  readonly square: number;
  readonly drawn: DrawnCard | undefined;
  /** Whether a debt, an offer or a stay in jail comes before the square. */
  readonly showsDecision: boolean;
}

/** The card in the middle of the table: what is being decided, or a card that was just drawn, or a square's own. */
export const CentreCard = memo(function CentreCard(props: Props): ReactElement {
  const { table, square: index, drawn, showsDecision, ...size } = props;
  const theme = useTheme();
  const phase = phaseOf(table);
  const square = at(table.squares, index);
  if (showsDecision && phase.kind === 'pay' && phase.from !== null)
    return <TextCard {...debtCard(table, phase.from, phase, theme)} {...size} />;
  if (showsDecision && phase.kind === 'trade') return <TextCard {...offerCard(table, phase.offer, theme)} {...size} />;
  if (drawn !== undefined) return <TextCard {...drawnCard(table, drawn, theme)} {...size} />;
  if (showsDecision && square.role === 'jail' && at(table.players, table.turn).jailed)
    return <TextCard {...jailCard(table, theme)} {...size} />;
  if (square instanceof BuyableSquare) return <DeedCard table={table} deed={square} {...size} />;
  return <TextCard {...squareCard(table, square, theme)} {...size} />;
});
