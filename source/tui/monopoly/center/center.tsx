import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Area } from '../../components/layout/placed.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { TableLayout } from '../layout.ts';
import { DIE_SIZES } from './die.tsx';

/** The sizes and spacing of what is drawn in the centre of the Monopoly board, such as a title deed and the buttons. */
export interface CenterLayout {
  readonly size: BoxSize;
  readonly width: number;
  readonly gap: number;
  readonly topMargin: number;
  readonly card: BoxSize;
  /** The size of the area for the dice in the board's centre. If the area is wide enough, it also shows advice. */
  readonly aside: BoxSize;
  readonly isNarrow: boolean;
  readonly buttons: { readonly maxRows: number; readonly height: number; readonly isSpread: boolean };
  /** The offset of the first button from the top left of the board's centre. */
  readonly buttonsAt: { readonly x: number; readonly y: number };
  /** The number of rows left below the buttons in the board's centre, for a chart of the standings. */
  readonly spareRows: number;
}

/**
 * The sizes at which the board's centre can draw a title deed or similar card, largest first. `needs` is the size that
 * the centre must have for that entry to be used. The last entry is the fallback.
 */
const CARDS = [
  { width: 40, height: 23, needs: { width: 90, height: 40 } },
  { width: 30, height: 17, needs: { width: 66, height: 23 } },
  { width: 26, height: 12, needs: { width: 45, height: 17 } },
  { width: 23, height: 10, needs: { width: 0, height: 0 } },
] as const;

/** The height to which a card may grow on a touch screen, whose board is narrow but tall. */
const TOUCH_CARD_ROWS = 15;

/**
 * Lays out the centre of the Monopoly board. A larger centre gets wider margins. The header and the buttons are given
 * their rows first, and the title deed or similar card is then sized to fit the remaining rows.
 */
export function layOutCenter({ center: size, kind }: TableLayout): CenterLayout {
  const isTouch = kind === 'touch';
  const margin = size.width < 36 ? 0 : size.width < 47 ? 1 : 2;
  const width = size.width - 2 * margin;
  const gap = Number(size.height >= 16);
  // A touch screen has its buttons outside the board.
  const maxRows = isTouch ? 0 : size.height < 12 ? 2 : 3;
  const rowGap = Number(size.height >= 26 && !isTouch);
  // Space out the rows of buttons on a phone, so that a finger cannot hit two rows at once.
  const isSpread = rowGap > 0 || kind === 'stacked';
  const buttons = { maxRows, isSpread, height: maxRows + (maxRows - 1) * rowGap };
  const free = size.height - 1 - 2 * gap - rowGap - buttons.height;
  const largest = CARDS.find(({ needs }) => size.width >= needs.width && size.height >= needs.height) ?? CARDS[3];
  const card = {
    width: largest.width,
    height: Math.min(free, Math.max(largest.height, isTouch ? TOUCH_CARD_ROWS : 0)),
  };
  const aside = { width: width - card.width - Math.max(1, margin), height: card.height };
  const isNarrow = aside.width < 2 * DIE_SIZES.small.width + 1;
  const buttonsAt = { x: margin, y: rowGap + 1 + 2 * gap + card.height };
  const spareRows = free - card.height;
  return { size, width, gap, topMargin: rowGap, card, aside, isNarrow, buttons, buttonsAt, spareRows };
}

/** Returns where in the board's centre a button is drawn, given its place among the rows of buttons. */
export function areaOfButton({ buttons, buttonsAt }: CenterLayout, { x, y, width, height }: Area): Area {
  const pitch = buttons.height > buttons.maxRows ? 2 : 1;
  return { x: buttonsAt.x + x, y: buttonsAt.y + pitch * y, width, height };
}

interface Props {
  readonly layout: CenterLayout;
  readonly header: ReactNode;
  readonly card: ReactNode;
  readonly aside: ReactNode;
  /** A banner, such as one announcing a bankruptcy, that replaces the title deed and dice in the board's centre. */
  readonly banner: ReactNode;
  readonly buttons: ReactNode;
  readonly chart: ReactNode;
}

/** Renders the centre of the board: whose turn it is, a card such as a title deed, the dice and the buttons. */
export function Center({ layout, header, card, aside, banner, buttons, chart }: Props): ReactElement {
  const theme = useTheme();
  const { size, width, gap } = layout;
  return (
    <Box {...size} flexShrink={0} justifyContent="center" backgroundColor={theme.backgrounds.felt}>
      <Box width={width} flexDirection="column" paddingTop={layout.topMargin}>
        {header}
        <Box height={layout.card.height} flexShrink={0} marginY={gap} justifyContent="space-between">
          {banner || (
            <>
              {card}
              <Box {...layout.aside} flexDirection="column" flexShrink={0} overflow="hidden">
                {aside}
              </Box>
            </>
          )}
        </Box>
        <Box height={layout.buttons.height} flexDirection="column" flexShrink={0}>
          {buttons}
        </Box>
        {chart}
      </Box>
    </Box>
  );
}
