import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { TARGET } from '../hooks/use-touch.ts';
import { Ring } from './board/ring.tsx';
import { MAP_ROWS, MiniMap, Strip } from './board/strip.tsx';
import type { TableLayout } from './layout.ts';
import type { TileContent } from './tiles/tile-content.ts';
import type { TouchLayout } from './touch-layout.ts';

interface Props {
  readonly layout: TableLayout;
  readonly tiles: readonly TileContent[];
  readonly focus: number;
  readonly center: ReactNode;
  panel(size: BoxSize): ReactNode;
  /** The buttons of a touch screen. Anywhere else they are part of `center`. */
  readonly buttons?: ReactNode;
}

/** Renders the Monopoly board, the area for cards and buttons, and the players' panel, placed by a `TableLayout`. */
export function ArrangedTable({ layout, tiles, focus, center, panel, buttons }: Props): ReactElement {
  const theme = useTheme();
  if (layout.kind === 'touch') {
    return (
      <TouchTable {...{ layout, buttons }} panel={panel(layout.panel)}>
        <Ring tiles={tiles} ring={layout.ring}>
          {center}
        </Ring>
      </TouchTable>
    );
  }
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

interface TouchProps {
  readonly layout: TouchLayout;
  readonly panel: ReactNode;
  readonly buttons: ReactNode;
  /** The board, or whatever takes its place. */
  readonly children: ReactNode;
}

/** Renders the board on a touch screen, with a panel and then the buttons below it or beside it. */
export function TouchTable({ layout, panel, buttons, children }: TouchProps): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection={layout.isUpright ? 'column' : 'row'} flexShrink={0}>
      {children}
      <Box flexDirection="column" flexShrink={0} backgroundColor={theme.backgrounds.panel}>
        {panel}
        <Box height={layout.buttons.maxRows * TARGET.height} flexDirection="column" flexShrink={0}>
          {buttons}
        </Box>
      </Box>
    </Box>
  );
}
