import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { BoxSize } from '../../hooks/use-box-size.ts';

/** A part of the screen, by its top left cell and its size. */
export interface Area extends BoxSize {
  readonly x: number;
  readonly y: number;
}

/** A `Box` in a given area of its parent, in front of what came before it. */
export function Placed({
  area,
  ...box
}: BoxProps & { readonly area: Area; readonly children?: ReactNode }): ReactElement {
  return (
    <Box position="absolute" marginLeft={area.x} marginTop={area.y} width={area.width} height={area.height} {...box} />
  );
}
