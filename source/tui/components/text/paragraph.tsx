import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { wrap, wrapToFit } from '../../../core/width.ts';
import { keyed } from '../../react-keys.ts';
import type { Style } from '../../theme.ts';

interface Props extends Style {
  readonly width: number;
  readonly maxRows?: number;
  readonly isCentered?: boolean;
  readonly children: string;
}

/** Renders word-wrapped text. Ink's own wrapping can start a row with a space, and cannot centre or limit the rows. */
export const Paragraph = memo(function Paragraph(props: Props): ReactElement {
  const { width, maxRows = Infinity, isCentered = false, children, ...style } = props;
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
});

/** Word-wraps a text and returns one element for each row, as the scrollable `Pager` needs. */
export function textRows(text: string, width: number, style: Style): ReactElement[] {
  return keyed(wrap(text, width)).map(([key, row]) => (
    <Text key={key} {...style}>
      {row}
    </Text>
  ));
}
