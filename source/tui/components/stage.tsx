import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { SurfaceContext } from '../../terminal/surface.ts';
import { SpaceContext } from '../hooks/use-space.ts';
import { paragraph } from '../text/block.ts';
import { Lines } from './lines.tsx';
import { Pane } from './pane.tsx';

const SMALLEST = { columns: 60, rows: 20 };

/** The root of every app: it fills the terminal, or says how large that must be while the app waits behind. */
export function Stage({ children }: { readonly children: ReactNode }): ReactElement {
  const { size } = useContext(SurfaceContext);
  const isTooSmall = size.columns < SMALLEST.columns || size.rows < SMALLEST.rows;
  const space = useMemo(
    () => ({
      columns: Math.max(size.columns, SMALLEST.columns),
      rows: Math.max(size.rows, SMALLEST.rows),
      isActive: true,
    }),
    [size],
  );
  const notice = `The window is too small: ${size.columns}x${size.rows}. It needs ${SMALLEST.columns}x${SMALLEST.rows}. `;
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows}>
      <SpaceContext value={space}>
        <Pane isHidden={isTooSmall}>{children}</Pane>
        {isTooSmall && (
          <Lines lines={paragraph(notice, Math.max(1, size.columns - 1)).slice(0, size.rows)} width={size.columns} />
        )}
      </SpaceContext>
    </Box>
  );
}
