import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type BoxSize, useBoxSize } from '../../hooks/use-box-size.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

/** Takes the room that flexbox leaves it, and has its content drawn to that size. */
export function LeftoverSpace({ children }: { children(size: BoxSize): ReactNode }): ReactElement {
  // A change of the window must bring a new measurement.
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
