import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../../core/lists.ts';
import { Placed } from '../../../components/layout/placed.tsx';
import { Banner } from '../../../components/text/banner.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { seatColor } from '../../../theme.ts';
import { CardBacks } from '../../cards/card-row.tsx';
import type { TableLayout } from '../../table/layout.ts';

const MIN_BANNER_WIDTH = 28;

interface Props {
  readonly layout: TableLayout;
  readonly seat: number;
  readonly name: string;
  readonly cards: number;
}

/** Renders a hand face down in its usual place, beside a banner that names the player who is to pick it up. */
export function CoveredHand({ layout: { hand, handCard }, seat, name, cards }: Props): ReactElement {
  const theme = useTheme();
  const bannerWidth = clamp(Math.floor(hand.width / 2), MIN_BANNER_WIDTH, hand.width - handCard.width - 1);
  return (
    <Placed area={hand} alignItems="center" gap={1}>
      <Banner
        width={bannerWidth}
        height={Math.max(handCard.height, Math.min(hand.height, 6))}
        color={seatColor(theme, seat)}
        title={name}
        text="takes the keyboard"
        tick={0}
      />
      <Box flexGrow={1} justifyContent="center">
        <CardBacks count={cards} size={handCard} width={hand.width - bannerWidth - 1} />
      </Box>
    </Placed>
  );
}
