import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';

/** A `Box` that is one row high, and stays so when a column runs short of room. */
export function Row(props: BoxProps & { readonly children?: ReactNode }): ReactElement {
  return <Box height={1} flexShrink={0} {...props} />;
}
