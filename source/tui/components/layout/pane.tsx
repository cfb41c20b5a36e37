import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useViewport, ViewportContext } from '../../hooks/use-viewport.ts';

interface Props {
  /** Keeps its state, but is neither drawn nor given input. */
  readonly isHidden?: boolean;
  /** Is drawn, but is not given input. */
  readonly isFrozen?: boolean;
  /** Rows at the bottom of the space that it leaves to something else. */
  readonly reservedRows?: number;
  /** The same, for columns on the right. */
  readonly reservedColumns?: number;
  readonly children: ReactNode;
}

/** A part of the screen that can be hidden or frozen while something else is in front. */
export function Pane(props: Props): ReactElement {
  const { isHidden = false, isFrozen = false, reservedRows = 0, reservedColumns = 0, children } = props;
  const outer = useViewport();
  const space = useMemo(
    () => ({
      columns: outer.columns - reservedColumns,
      rows: outer.rows - reservedRows,
      isActive: outer.isActive && !isHidden && !isFrozen,
    }),
    [outer, reservedRows, reservedColumns, isHidden, isFrozen],
  );
  return (
    <Box
      display={isHidden ? 'none' : 'flex'}
      flexDirection="column"
      width={space.columns}
      height={space.rows}
      flexShrink={0}
    >
      <ViewportContext value={space}>{children}</ViewportContext>
    </Box>
  );
}
