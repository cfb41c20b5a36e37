import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';
import { bigLetters } from './font.ts';

interface Props extends Style, BoxSize {
  readonly children: string;
}

/** Renders a short text in the largest block letters that fit, falling back to ordinary bold text. */
export function BigText({ width, height, children, ...style }: Props): ReactElement {
  const { hasBlocks } = useTheme();
  const sizes = hasBlocks ? [bigLetters(children, 2), bigLetters(children, 1)] : [];
  const rows = sizes.find(
    (letters) => letters !== null && letters.length <= height && (letters[0]?.length ?? 0) <= width,
  );
  return (
    <Box flexShrink={0}>
      <Text {...style} bold>
        {rows?.join('\n') ?? children}
      </Text>
    </Box>
  );
}
