import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type BoxSize, useBoxSize } from '../../hooks/use-box-size.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

/** Fills the space that flexbox has left over, and passes the measured size to its render function. */
export function LeftoverSpace({ children }: { children(size: BoxSize): ReactNode }): ReactElement {
  // Subscribing to the viewport makes this component render, and so measure itself again, when the window is resized.
  useViewport();
  const [ref, size] = useBoxSize();
  return (
    <Box ref={ref} flexGrow={1} flexBasis={0}>
      <Box position="absolute" {...size} justifyContent="center" alignItems="flex-start">
        {children(size)}
      </Box>
    </Box>
  );
}
