import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { Clickable } from '../components/clickable.tsx';
import { Row } from '../components/row.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { keyed } from '../keyed.ts';
import { type Line, type Span, truncate } from './line.ts';

/** A block of styled text of a fixed width, whose spans can be clicked. The Uno tables are drawn with it. */
export function Lines({ lines, width }: { readonly lines: readonly Line[]; readonly width: number }): ReactElement {
  const { grounds } = useTheme();
  return (
    <Box flexDirection="column" width={width} flexShrink={0} backgroundColor={grounds.screen}>
      {keyed(lines).map(([rowKey, row]) => (
        <Row key={rowKey}>
          {keyed(truncate(row, width)).map(([key, { onClick, ...span }]) => (
            <Clickable key={key} onClick={onClick}>
              <SpanText {...span} />
            </Clickable>
          ))}
        </Row>
      ))}
    </Box>
  );
}

const SpanText = memo(function SpanText({ text, color, background, dim, ...flags }: Span): ReactElement {
  const theme = useTheme();
  const hex = (value: number): string => `#${value.toString(16).padStart(6, '0')}`;
  return (
    <Text
      {...(dim ? theme.muted : theme.text)}
      {...(color !== undefined && { color: hex(color) })}
      {...flags}
      backgroundColor={background === undefined ? undefined : hex(background)}
    >
      {text}
    </Text>
  );
});
