import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { BigText } from '../../components/text/big-text.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';

/** The rows that large figures need, with their labels and the row of marks. */
const FIGURES_ROWS = 5;
/** The width in which both figures can have two digits of the largest size, and so are sure to be of one size. */
const LARGEST_FIGURES_WIDTH = 32;

interface Props extends BoxSize {
  readonly drawn: number;
  /** The deal's best possible score, or null while it is not known. */
  readonly par: number | null;
  /** Whether the deal was left unsolved, so that few draws are nothing to praise. */
  readonly isGivenUp?: boolean;
}

/** Renders a solitaire's draws against its par. With more rows it adds a mark for each draw, and then large figures. */
export const ParMeter = memo(function ParMeter({ drawn, par, isGivenUp = false, width, height }: Props): ReactElement {
  const theme = useTheme();
  const over = par === null ? 0 : drawn - par;
  const verdict = isGivenUp ? 'unsolved' : par === null ? '' : describeMargin(over);
  const style = over > 0 || isGivenUp ? theme.warning : theme.good;
  const marks = range(Math.max(drawn, par ?? 0))
    .map((draw) => (draw >= drawn ? '□' : draw < (par ?? drawn) ? '■' : '×'))
    .join(' ');
  const figure = (label: string, value: number | null, ink: Style): ReactElement => (
    <Box flexDirection="column" alignItems="center" flexGrow={1} flexBasis={0}>
      <Text {...theme.muted}>{label}</Text>
      <BigText
        {...ink}
        width={Math.floor(width / 2) - 1}
        height={width >= LARGEST_FIGURES_WIDTH ? height - 2 : 3}
      >{`${value ?? '?'}`}</BigText>
    </Box>
  );
  return (
    <Box width={width} flexDirection="column" flexShrink={0}>
      {height >= FIGURES_ROWS ? (
        <Box flexShrink={0}>
          {figure('Drawn', drawn, style)}
          {figure('Par', par, theme.accent)}
        </Box>
      ) : (
        <Row justifyContent="center" gap={2}>
          <Cell {...theme.accent}>{`Drawn ${drawn} · Par ${par ?? '…'}`}</Cell>
          {height === 1 && <Cell {...style}>{verdict}</Cell>}
        </Row>
      )}
      {height > 1 && (
        <Row justifyContent="center" gap={2}>
          {marks.length + 2 + verdict.length <= width && <Cell {...style}>{marks}</Cell>}
          <Cell {...style}>{verdict}</Cell>
        </Row>
      )}
    </Box>
  );
});

function describeMargin(over: number): string {
  if (over === 0) return 'at par';
  return over > 0 ? `${over} over` : `${-over} to spare`;
}
