import { Box } from 'ink';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { range } from '../../../core/lists.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { pageWidth } from '../../components/layout/page.tsx';
import { Banner } from '../../components/text/banner.tsx';
import { BigText } from '../../components/text/big-text.tsx';
import { bigLetters } from '../../components/text/font.ts';
import { useAnimation } from '../../hooks/use-animation.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { bandStyle, type Theme } from '../../theme.ts';

const LIGHTS = { frames: 12, ms: 110 };
/** The height of a banner that has its title in block letters and a line of text, but no lights. */
const LOW_ROWS = 4;

/** Returns the height of the winner's banner on a page that has a number of rows to spare for it, or 0 for none. */
export function bannerRowsWithin(spareRows: number): number {
  return spareRows >= 22 ? 10 : spareRows >= 6 ? 6 : spareRows >= LOW_ROWS ? LOW_ROWS : 0;
}

/** Returns whether a banner of a given width draws a title in block letters, rather than as ordinary text. */
export function isDrawnLarge(title: string, width: number, { hasBlocks }: Theme): boolean {
  const [row] = bigLetters(title, 1) ?? [];
  return hasBlocks && row !== undefined && row.length <= width - 2;
}

/** Renders the banner that heads a page about a win. Its lights run for a moment. */
export function WinnerBanner({
  isAnimated,
  ...banner
}: Omit<ComponentProps<typeof Banner>, 'tick'> & { readonly isAnimated: boolean }): ReactElement {
  const [frames] = useState(() => range(isAnimated ? LIGHTS.frames : 0).map((tick) => ({ ms: LIGHTS.ms, tick })));
  const { frame } = useAnimation(frames);
  const theme = useTheme();
  const { width, height, color, title, text } = banner;
  if (height > LOW_ROWS) return <Banner {...banner} tick={frame?.tick ?? 0} />;
  const { background, ink } = bandStyle(theme, color);
  return (
    <Box
      {...{ width, height }}
      flexDirection="column"
      flexShrink={0}
      alignItems="center"
      justifyContent="center"
      backgroundColor={background}
    >
      <BigText {...ink} width={width - 2} height={height - 1}>
        {title}
      </BigText>
      <Cell {...ink}>{text}</Cell>
    </Box>
  );
}

/** Renders a page without a title bar, for content that begins with a banner. */
export function UntitledPage({ children }: { readonly children: ReactNode }): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  return (
    <Box flexGrow={1} flexBasis={0} justifyContent="center" backgroundColor={theme.backgrounds.page}>
      <Box flexDirection="column" width={pageWidth(columns)} overflowY="hidden">
        {children}
      </Box>
    </Box>
  );
}
