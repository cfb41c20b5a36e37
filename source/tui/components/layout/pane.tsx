import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { LeaveFieldContext, type TextField } from '../../hooks/use-text-field.ts';
import { useViewport, ViewportContext } from '../../hooks/use-viewport.ts';

interface Props {
  /** Whether this screen region is hidden. Its children keep their state, but are not drawn and receive no input. */
  readonly isHidden?: boolean;
  /** Whether this screen region ignores input. Its children are still drawn. */
  readonly isFrozen?: boolean;
  /** A text field that, while it is open, freezes this screen region for keys. A click closes it, and then counts. */
  readonly field?: TextField;
  /** The number of rows at the bottom of the viewport that this screen region leaves free. */
  readonly reservedRows?: number;
  /** The number of columns at the right of the viewport that this screen region leaves free. */
  readonly reservedColumns?: number;
  readonly children: ReactNode;
}

/** A region of the screen that can be hidden, or cut off from input, while something else has the focus. */
export function Pane(props: Props): ReactElement {
  const { isHidden = false, field, reservedRows = 0, reservedColumns = 0, children } = props;
  const outer = useViewport();
  const outerLeave = useContext(LeaveFieldContext);
  const isFrozen = props.isFrozen === true || Boolean(field?.question);
  const leaveField = field?.isFocused ? field.leave : isFrozen ? null : outerLeave;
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
      <ViewportContext value={space}>
        <LeaveFieldContext value={leaveField}>{children}</LeaveFieldContext>
      </ViewportContext>
    </Box>
  );
}
