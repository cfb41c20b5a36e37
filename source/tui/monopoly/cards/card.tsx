import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Cell } from '../../components/layout/cell.tsx';
import { Outline } from '../../components/layout/outline.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { band } from '../../theme.ts';

interface Props extends BoxSize {
  readonly color: string;
  readonly title: string;
  /** Small words above the title, on a card that has room for them. */
  readonly caption?: string;
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** The room between a card's title and its footer. */
export function cardBodySize({ width, height }: BoxSize): BoxSize {
  return { width: width - 2 * margin(width), height: height - titleRows(height) - 1 };
}

/** A card on the felt: a title on its colour, a body, and a line at its foot. */
export function Card({ color, title, caption = '', footer, children, ...size }: Props): ReactElement {
  const theme = useTheme();
  const { ground, ink } = band(theme, color);
  const rows = titleRows(size.height);
  return (
    <Box {...size} flexDirection="column" flexShrink={0} alignItems="center" backgroundColor={theme.grounds.paper}>
      <Outline borderColor={color} />
      <Box
        width={size.width}
        height={rows}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        backgroundColor={ground}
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
