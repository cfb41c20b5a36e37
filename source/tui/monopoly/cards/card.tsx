import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Cell } from '../../components/layout/cell.tsx';
import { Outline } from '../../components/layout/outline.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle } from '../../theme.ts';

interface Props extends BoxSize {
  readonly color: string;
  readonly title: string;
  /** Small text above a Monopoly card's title, such as a street's colour set. It is shown only on tall cards. */
  readonly caption?: string;
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** Returns the size of a Monopoly card's body, which lies between its title band and its footer. */
export function cardBodySize({ width, height }: BoxSize): BoxSize {
  return { width: width - 2 * margin(width), height: height - titleRows(height) - 1 };
}

/** Renders the common parts of a Monopoly card: a title on a coloured band, a body and a one-line footer. */
export function Card({ color, title, caption = '', footer, children, ...size }: Props): ReactElement {
  const theme = useTheme();
  const { background, ink } = bandStyle(theme, color);
  const rows = titleRows(size.height);
  return (
    <Box {...size} flexDirection="column" flexShrink={0} alignItems="center" backgroundColor={theme.backgrounds.paper}>
      <Outline borderColor={color} />
      <Box
        width={size.width}
        height={rows}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        backgroundColor={background}
      >
        {rows > 1 && (
          <Row marginTop={Number(rows > 3)}>
            <Text {...ink} bold={false}>
              {caption.toUpperCase()}
            </Text>
          </Row>
        )}
        <Cell {...ink} width={size.width - 2 + Number(size.width < 23)} align="center">
          {title}
        </Cell>
      </Box>
      <Box {...cardBodySize(size)} flexDirection="column" flexShrink={0} justifyContent="center">
        {children}
      </Box>
      <Row width={size.width - 2} justifyContent="center">
        {footer}
      </Row>
    </Box>
  );
}

function titleRows(height: number): number {
  return height < 11 ? 1 : height < 15 ? 2 : 4;
}

function margin(width: number): number {
  return width < 25 ? 1 : width < 32 ? 2 : 3;
}
