import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { wrap, wrapToFit } from '../../../core/width.ts';
import { keyed } from '../../keyed.ts';
import type { Style } from '../../theme.ts';

interface Props extends Style {
  readonly width: number;
  readonly maxRows?: number;
  readonly isCentered?: boolean;
  readonly children: string;
}

/** Wrapped text. Ink's own wrapping can start a row with a space, and can neither centre rows nor limit them. */
export function Paragraph({ width, maxRows = Infinity, isCentered = false, children, ...style }: Props): ReactElement {
  const rows = wrapToFit(children, width, maxRows);
  return (
    <Box flexDirection="column" flexShrink={0} alignItems={isCentered ? 'center' : 'flex-start'}>
      {keyed(isCentered ? rows : [rows.join('\n')]).map(([key, row]) => (
        <Text key={key} {...style}>
          {row}
        </Text>
      ))}
    </Box>
  );
}

/** Wrapped text as one element a row, for a `Pager`. */
export function textRows(text: string, width: number, style: Style): ReactElement[] {
  return keyed(wrap(text, width)).map(([key, row]) => (
    <Text key={key} {...style}>
      {row}
    </Text>
  ));
}
