import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../../hooks/use-box-size.ts';

/** A rectangle of the screen, given by its top-left cell and its size. */
export interface Area extends BoxSize {
  readonly x: number;
  readonly y: number;
}

/** A `Box` positioned absolutely within its parent, and drawn over its earlier siblings. */
export function Placed({
  area,
  ...box
}: BoxProps & { readonly area: Area; readonly children?: ReactNode }): ReactElement {
  return (
    <Box position="absolute" marginLeft={area.x} marginTop={area.y} width={area.width} height={area.height} {...box} />
  );
}
