import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { TerminalContext } from '../../terminal/context.ts';
import { ViewportContext } from '../hooks/use-viewport.ts';
import { paragraph } from '../text/block.ts';
import { Lines } from './lines.tsx';
import { Pane } from './pane.tsx';

const MIN_SIZE = { columns: 60, rows: 20 };

/** The root of every app: it fills the terminal, or says how large that must be while the app waits behind. */
export function FullScreen({ children }: { readonly children: ReactNode }): ReactElement {
  const { size } = useContext(TerminalContext);
  const isTooSmall = size.columns < MIN_SIZE.columns || size.rows < MIN_SIZE.rows;
  const space = useMemo(
    () => ({
      columns: Math.max(size.columns, MIN_SIZE.columns),
      rows: Math.max(size.rows, MIN_SIZE.rows),
      isActive: true,
    }),
    [size],
  );
  const notice = `The window is too small: ${size.columns}x${size.rows}. It needs ${MIN_SIZE.columns}x${MIN_SIZE.rows}. `;
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows}>
      <ViewportContext value={space}>
        <Pane isHidden={isTooSmall}>{children}</Pane>
        {isTooSmall && (
          <Lines lines={paragraph(notice, Math.max(1, size.columns - 1)).slice(0, size.rows)} width={size.columns} />
        )}
      </ViewportContext>
    </Box>
  );
}
