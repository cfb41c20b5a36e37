import type { ReactElement } from 'react';
import { type Mark, Picture } from '../../../components/text/picture.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';

/** A hand that is this close to the limit on cards is shown as being in danger. */
const DANGER_MARGIN = 7;

/** Returns whether a hand is close to the number of cards that knocks its player out. */
export function isInDanger(cards: number, limit: number | null): boolean {
  return limit !== null && limit - cards <= DANGER_MARGIN;
}

/** Renders a hand as a bar that fills up towards the limit on cards, and changes colour as it comes near. */
export function CardGauge({
  cards,
  limit,
  width,
  height,
}: BoxSize & { readonly cards: number; readonly limit: number }): ReactElement {
  const theme = useTheme();
  const length = Math.min(width, limit);
  const filled = Math.min(length - 1, Math.ceil((cards * length) / limit));
  const color = isInDanger(cards, limit)
    ? theme.cards.red
    : 2 * cards > limit
      ? theme.hues.orange
      : theme.fadedCards.red;
  const markAt = (x: number): Mark => {
    if (x < filled)
      return theme.isPainted
        ? { text: '▌', color: theme.backgrounds.paper, backgroundColor: color }
        : { text: '▌', color };
    return { ...theme.muted, text: x === length - 1 ? '×' : '·' };
  };
  return <Picture width={length} height={height} markAt={markAt} />;
}
