import { type Card, type Color, SIDE_COLORS } from '../../../games/uno/card.ts';
import { bandStyle, type Style, type Theme } from '../../theme.ts';
import type { CardLook } from './card-frame.tsx';

/** The colours of a face-up card. */
export interface CardPaint {
  /** Whether the card shows the dark side of Uno Flip. */
  readonly isDark: boolean;
  readonly background: string | undefined;
  readonly ink: Style;
  readonly symbol: Style;
  /** The colours of the row that names the colour of a card that is too small for a symbol. */
  readonly band: ReturnType<typeof bandStyle>;
  readonly edge: Style;
}

/**
 * Returns the colours of a card. A light card is filled with its colour, and a dark card is black with its colour on
 * the symbol and the edge. `chosenColor` is the colour that was named for a wild.
 */
export function paintOf(theme: Theme, card: Card, look: CardLook, chosenColor: Color | null): CardPaint {
  const isFaded = look === 'faded';
  const colors = isFaded ? theme.fadedCards : theme.cards;
  const own = colors[card.color ?? 'wild'];
  const isDark = card.color === null ? theme.mood === 'dark' : SIDE_COLORS.dark.some((color) => color === card.color);
  const named = card.color === null && chosenColor !== null ? { color: theme.cards[chosenColor] } : undefined;
  const filled = bandStyle(theme, own);
  if (!theme.isPainted) {
    const ink = isFaded ? { ...filled.ink, bold: false, dimColor: true } : filled.ink;
    const edge = look === 'selected' ? { bold: true } : (named ?? { ...ink, bold: false });
    return { isDark, background: undefined, ink, symbol: ink, band: { ...filled, ink }, edge };
  }
  const isGlowing = isDark && card.color !== null;
  const face = isGlowing
    ? { background: theme.cards.wild, ink: isFaded ? theme.muted : { color: own, bold: true } }
    : filled;
  // The usual gold border of a selected card would not show against a yellow or an orange card.
  const selected =
    card.color === 'yellow'
      ? theme.hues.orange
      : card.color === 'orange'
        ? theme.backgrounds.paper
        : theme.accent.color;
  const usual = isGlowing ? own : isFaded ? theme.hues.grey : theme.backgrounds.paper;
  return {
    isDark,
    ...face,
    symbol: isGlowing ? { color: own } : isFaded ? theme.muted : face.ink,
    band: filled,
    edge: look === 'selected' ? { color: selected } : (named ?? { color: usual }),
  };
}
