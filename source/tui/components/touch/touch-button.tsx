import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { at, splitEvenly, sum } from '../../../core/lists.ts';
import { pad, widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import type { Style } from '../../theme.ts';
import { Clickable } from '../controls/clickable.tsx';
import { Row } from '../layout/row.tsx';

interface Props {
  readonly label: string;
  /** The width of the target, which includes a gap of one column at the button's left. */
  readonly width: number;
  /** The button's colours. The default is those of a plain button. */
  readonly style?: Style;
  readonly meaning?: unknown;
  onClick(): void;
}

/** Returns the least width of a `TouchButton` with a label. */
export function touchWidthOf(label: string): number {
  return Math.max(TARGET.width, widthOf(label) + 3);
}

/** Renders a button that is large enough for a finger, with its label in the middle. */
export function TouchButton({ label, width, style, meaning = label, onClick }: Props): ReactElement {
  const { button } = useTheme();
  const colors = style ?? button;
  const indent = ' '.repeat(Math.max(0, Math.floor((width - 1 - widthOf(label)) / 2)));
  return (
    <Clickable {...{ width, meaning, onClick }} height={TARGET.height} paddingLeft={1}>
      <Slab width={width - 1} color={colors.backgroundColor}>
        <Text {...colors}>{pad(indent + label, width - 1)}</Text>
      </Slab>
    </Clickable>
  );
}

/** Renders a row with partial blocks above and below it, so that stacked targets show a gap between them. */
export function Slab(props: { width: number; color: string | undefined; children: ReactNode }): ReactElement {
  const { width, color, children } = props;
  return (
    <Box width={width} flexDirection="column" flexShrink={0}>
      <Text color={color}>{'▆'.repeat(width)}</Text>
      <Row backgroundColor={color}>{children}</Row>
      <Text color={color} inverse>
        {'▂'.repeat(width)}
      </Text>
    </Box>
  );
}

/** Widens a row of buttons by equal amounts, so that they fill a width. */
export function stretch(widths: readonly number[], total: number): number[] {
  const extras = splitEvenly(total - sum(widths, (width) => width), widths.length);
  return widths.map((width, place) => width + at(extras, place));
}
