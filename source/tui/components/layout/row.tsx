import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';

/** A `Box` that is exactly one row high, and does not shrink when its parent runs out of space. */
export function Row(props: BoxProps & { readonly children?: ReactNode }): ReactElement {
  return <Box height={1} flexShrink={0} {...props} />;
}
