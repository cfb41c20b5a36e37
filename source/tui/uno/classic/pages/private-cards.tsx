import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at, sum } from '../../../../core/lists.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Placed } from '../../../components/layout/placed.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { CardRow, cardsPerRow } from '../../cards/card-row.tsx';
import { CARD_SIZES, cardSizesWithin } from '../../cards/card-sizes.ts';
import type { TableLayout } from '../../table/layout.ts';

interface Props {
  readonly layout: TableLayout;
  readonly events: readonly UnoEvent[];
  readonly names: readonly string[];
}

/** Renders, in place of a hand, the cards that a move showed to one player alone. */
export function PrivateCards({ layout: { hand, handCard }, events, names }: Props): ReactElement {
  const theme = useTheme();
  const groups = events.flatMap((event) => {
    if (event.type === 'shown') return { label: `${at(names, event.other)} held`, cards: event.cards };
    return event.type === 'received' ? { label: 'You got', cards: event.cards } : [];
  });
  const total = sum(groups, ({ cards }) => cards.length + 1);
  const widthFor = (cards: readonly unknown[]): number => Math.floor((hand.width * (cards.length + 1)) / total) - 1;
  const size =
    cardSizesWithin(handCard.height).find(
      (one) =>
        one.height <= CARD_SIZES.small.height ||
        groups.every(({ cards }) => cardsPerRow(one, widthFor(cards)) >= cards.length),
    ) ?? CARD_SIZES.flat;
  return (
    <Placed area={hand} justifyContent="space-evenly" alignItems="flex-end">
      {groups.map(({ label, cards }) => {
        const width = Math.min(widthFor(cards), cards.length * size.width);
        return (
          <Box key={label} flexDirection="column" flexShrink={0}>
            <Cell {...theme.accent} width={width} align="center">
              {label}
            </Cell>
            <CardRow {...{ cards, size, width }} />
          </Box>
        );
      })}
    </Placed>
  );
}
