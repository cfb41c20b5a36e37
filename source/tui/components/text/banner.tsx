import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle } from '../../theme.ts';
import { Outline } from '../layout/outline.tsx';
import { BigText } from './big-text.tsx';
import { Paragraph } from './paragraph.tsx';

/** The height of a banner that has its title in block letters and a line of text, but no room for lights. */
export const LOW_BANNER_ROWS = 4;

interface Props extends BoxSize {
  readonly color: string;
  readonly title: string;
  readonly text: string;
  /** The banner's animation frame number, which moves the lights along its edges. */
  readonly tick: number;
}

/** Renders a large banner with animated lights along its edges, to announce a big event such as a win. */
export function Banner({ width, height, color, title, text, tick }: Props): ReactElement {
  const theme = useTheme();
  const { background, ink } = bandStyle(theme, color);
  const lights = (step: number): ReactElement => (
    <Text {...ink}>
      {range(Math.floor((width - 1) / 2))
        .map((place) => ((place + step * tick) % 3 === 0 ? '◆' : '·'))
        .join(' ')}
    </Text>
  );
  const textRows = height < 9 ? 1 : 2;
  const hasLights = height > LOW_BANNER_ROWS;
  return (
    <Box
      {...{ width, height }}
      flexDirection="column"
      flexShrink={0}
      alignItems="center"
      justifyContent={hasLights ? 'space-between' : 'center'}
      backgroundColor={background}
    >
      {hasLights && <Outline borderColor={color} />}
      {hasLights && lights(-1)}
      <Box flexDirection="column" alignItems="center" gap={height < 12 ? 0 : 1}>
        <BigText {...ink} width={width - 2} height={height - textRows - (hasLights ? 2 : 0)}>
          {title}
        </BigText>
        <Paragraph {...ink} width={width - 2} maxRows={height === 5 ? 2 : textRows} isCentered>
          {text}
        </Paragraph>
      </Box>
      {hasLights && lights(1)}
    </Box>
  );
}
