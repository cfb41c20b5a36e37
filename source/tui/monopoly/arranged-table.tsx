import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { Ring } from './board/ring.tsx';
import { MAP_ROWS, MiniMap, Strip } from './board/strip.tsx';
import type { TableLayout } from './layout.ts';
import type { TileContent } from './tiles/tile-content.ts';

interface Props {
  readonly layout: TableLayout;
  readonly tiles: readonly TileContent[];
  readonly focus: number;
  readonly center: ReactNode;
  panel(size: BoxSize): ReactNode;
}

/** Renders the Monopoly board, the area for cards and buttons, and the players' panel, placed by a `TableLayout`. */
export function ArrangedTable({ layout, tiles, focus, center, panel }: Props): ReactElement {
  const theme = useTheme();
  if ('ring' in layout) {
    return (
      <>
        <Ring tiles={tiles} ring={layout.ring}>
          {center}
          {layout.kind === 'inside' && panel(layout.panel)}
        </Ring>
        {layout.kind === 'below' && panel(layout.panel)}
      </>
    );
  }
  const { width, height } = layout.panel;
  return (
    <>
      <Strip tiles={tiles} focus={focus} {...layout.strip} />
      <Box flexDirection={layout.kind === 'abreast' ? 'row' : 'column'} flexShrink={0}>
        {center}
        <Box flexDirection="column" flexShrink={0} backgroundColor={theme.backgrounds.panel}>
          <MiniMap tiles={tiles} focus={focus} width={width} />
          {panel({ width, height: height - MAP_ROWS })}
        </Box>
      </Box>
    </>
  );
}
