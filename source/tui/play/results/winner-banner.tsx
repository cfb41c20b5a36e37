import { Box } from 'ink';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { range } from '../../../core/lists.ts';
import { pageWidth } from '../../components/layout/page.tsx';
import { Banner, LOW_BANNER_ROWS } from '../../components/text/banner.tsx';
import { bigLetters } from '../../components/text/font.ts';
import { useAnimation } from '../../hooks/use-animation.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import type { Theme } from '../../theme.ts';

const LIGHTS = { frames: 12, ms: 110 };

/** Returns the height of the winner's banner on a page that has a number of rows to spare for it, or 0 for none. */
export function bannerRowsWithin(spareRows: number): number {
  return spareRows >= 22 ? 10 : spareRows >= 6 ? 6 : spareRows >= LOW_BANNER_ROWS ? LOW_BANNER_ROWS : 0;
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
  return <Banner {...banner} tick={frame?.tick ?? 0} />;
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
