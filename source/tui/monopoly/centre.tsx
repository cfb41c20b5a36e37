import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { DIE_SIZES } from '../components/die.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';

/** The sizes of the parts of the centre. */
export interface CentreLayout {
  readonly size: BoxSize;
  readonly width: number;
  readonly gap: number;
  readonly card: BoxSize;
  /** The room beside the card, for the dice and the notes. If it is narrow, it holds only the dice. */
  readonly aside: BoxSize;
  readonly isNarrow: boolean;
  readonly buttons: { readonly maxRows: number; readonly rowGap: number; readonly height: number };
  /** The rows that are left for a chart. */
  readonly spareRows: number;
}

/** Shares out the centre. The card gets what the choices leave, up to a size that suits the width. */
export function layOutCentre(size: BoxSize): CentreLayout {
  const width = size.width - 2 * (size.width < 36 ? 0 : size.width < 47 ? 1 : 2);
  const gap = Number(size.height >= 16);
  const maxRows = size.height < 12 ? 2 : 3;
  const rowGap = Number(size.height >= 26);
  const buttons = { maxRows, rowGap, height: maxRows + (maxRows - 1) * rowGap };
  const free = size.height - 1 - 2 * gap - rowGap - buttons.height;
  const height = Math.min(free, width >= 86 && free > 30 ? 23 : width >= 62 ? 17 : 12);
  const cardWidth = height > 20 ? 40 : height > 14 ? 32 : height > 10 && width >= 43 ? 26 : 23;
  const aside = { width: width - cardWidth - (width < 44 ? 1 : 2), height };
  const isNarrow = aside.width < 2 * DIE_SIZES.small.width + 1;
  return { size, width, gap, card: { width: cardWidth, height }, aside, isNarrow, buttons, spareRows: free - height };
}

interface Props {
  readonly layout: CentreLayout;
  readonly header: ReactNode;
  readonly card: ReactNode;
  readonly aside: ReactNode;
  /** Takes the place of the card and what is beside it. */
  readonly banner: ReactNode;
  readonly buttons: ReactNode;
  readonly chart: ReactNode;
}

/** The middle of the table: whose turn it is, the card that is being decided with the dice beside it, and the choices. */
export function Centre({ layout, header, card, aside, banner, buttons, chart }: Props): ReactElement {
  const theme = useTheme();
  const { size, width, gap } = layout;
  return (
    <Box {...size} flexShrink={0} justifyContent="center" backgroundColor={theme.grounds.felt}>
      <Box width={width} flexDirection="column" paddingTop={layout.buttons.rowGap}>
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
