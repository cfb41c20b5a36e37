import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { LeftoverSpace } from './leftover-space.tsx';
import { Outline } from './outline.tsx';

interface Props {
  /** Whether the content is centred. Otherwise it starts at the top left. */
  readonly isCentered?: boolean;
  children(inside: BoxSize): ReactNode;
}

/** Renders a panel that fills the space beside a menu, and passes the size inside its margins to its render function. */
export function SideCard({ isCentered = false, children }: Props): ReactElement {
  const theme = useTheme();
  const align = isCentered ? 'center' : 'flex-start';
  return (
    <LeftoverSpace>
      {({ width, height }) => {
        const paddingY = Number(height > 15 || !theme.isPainted);
        const paddingX = width > 40 || !theme.isPainted ? 2 : 1;
        const inside = { width: width - 2 * paddingX, height: height - 2 * paddingY };
        return (
          inside.height > 1 && (
            <Box
              {...{ width, height }}
              flexShrink={0}
              alignItems="center"
              justifyContent="center"
              backgroundColor={theme.backgrounds.panel}
            >
              <Outline />
              <Box {...inside} flexDirection="column" alignItems={align} justifyContent={align} overflow="hidden">
                {children(inside)}
              </Box>
            </Box>
          )
        );
      }}
    </LeftoverSpace>
  );
}
