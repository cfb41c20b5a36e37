import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { Board } from './board/board.tsx';
import { MAP_ROWS, MiniMap } from './board/mini-map.tsx';
import { Strip } from './board/strip.tsx';
import type { TileContent } from './board/tile-props.ts';
import type { TableLayout } from './layout.ts';

interface Props {
  readonly layout: TableLayout;
  readonly tiles: readonly TileContent[];
  readonly focus: number;
  readonly centre: ReactNode;
  panel(size: BoxSize): ReactNode;
}

/** The board, the centre and the panel, arranged by a layout. */
export function TableView({ layout, tiles, focus, centre, panel }: Props): ReactElement {
  const theme = useTheme();
  if ('ring' in layout) {
    return (
      <>
        <Board tiles={tiles} ring={layout.ring}>
          {centre}
          {layout.kind === 'inside' && panel(layout.panel)}
        </Board>
        {layout.kind === 'below' && panel(layout.panel)}
      </>
    );
  }
  const { width, height } = layout.panel;
  return (
    <>
      <Strip tiles={tiles} focus={focus} {...layout.strip} />
      <Box flexDirection={layout.kind === 'abreast' ? 'row' : 'column'} flexShrink={0}>
        {centre}
        <Box flexDirection="column" flexShrink={0} backgroundColor={theme.grounds.panel}>
          <MiniMap tiles={tiles} focus={focus} width={width} />
          {panel({ width, height: height - MAP_ROWS })}
        </Box>
      </Box>
    </>
  );
}
