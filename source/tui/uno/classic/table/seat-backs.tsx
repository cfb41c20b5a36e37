import type { ReactElement } from 'react';
import { useMemo } from 'react';
import type { Card } from '../../../../games/uno/card.ts';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { ThemeContext, useTheme } from '../../../hooks/use-theme.ts';
import type { Theme } from '../../../theme.ts';
import { CardChips } from '../../cards/card-chips.tsx';
import { cardsPerRow } from '../../cards/card-row.tsx';
import { CARD_SIZES } from '../../cards/card-sizes.ts';
import { RevealedHand } from '../../cards/revealed-hand.tsx';

interface Props extends BoxSize {
  readonly cards: readonly Card[];
}

/** Renders the backs of a player's cards in Uno Flip: as cards where all of them fit, and otherwise as chips. */
export function SeatBacks(props: Props): ReactElement {
  // A wild has the same face on both sides, and takes its colours from the theme.
  const outer = useTheme();
  const theme = useMemo((): Theme => ({ ...outer, mood: outer.mood === 'dark' ? undefined : 'dark' }), [outer]);
  return <ThemeContext value={theme}>{largestFor(props)}</ThemeContext>;
}

function largestFor({ cards, width, height }: Props): ReactElement {
  for (const size of [CARD_SIZES.small, CARD_SIZES.tiny]) {
    const rows = Math.ceil(cards.length / cardsPerRow(size, width));
    const perRow = Math.ceil(cards.length / rows);
    const layout = { size, perRow, width: Math.min(width, perRow * size.width), gap: 0 };
    if (rows * size.height <= height) return <RevealedHand {...{ cards, layout }} faceUp={cards.length} />;
  }
  return <CardChips {...{ cards, width, height }} />;
}
