import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../../../core/width.ts';
import { BigText } from '../../components/text/big-text.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Card, cardBodySize } from './card.tsx';

/** The content of a card-shaped box on the Monopoly screen that shows text, such as a Chance card or a debt. */
export interface CardText {
  readonly color: string;
  readonly title: string;
  readonly caption?: string;
  /** A symbol or an amount of money to show on a Monopoly card, in large letters if there is space. */
  readonly picture?: string;
  readonly text: string;
  /** Bold text shown below `text`, such as "$50 short". If there are too few rows for both, `text` is cut first. */
  readonly emphasis?: string;
  readonly footer?: string;
}

/** Renders a card of text, such as a Chance card, a description of a square, a debt or a trade offer. */
export function TextCard({ picture, text, emphasis = '', footer = '', ...card }: CardText & BoxSize): ReactElement {
  const theme = useTheme();
  const { width, height } = cardBodySize(card);
  const emphasisRows = emphasis === '' ? 0 : Math.min(height, wrap(emphasis, width).length);
  const textRows = Math.min(height - emphasisRows, wrap(text, width).length);
  const spare = height - emphasisRows - textRows;
  return (
    <Card
      {...card}
      footer={
        <Text {...theme.onPaper.muted} wrap="truncate">
          {footer}
        </Text>
      }
    >
      <Box flexDirection="column" alignItems="center" gap={Number(spare > 4)}>
        {picture !== undefined && spare > 2 && theme.hasBlocks && (
          <BigText color={card.color} width={width} height={Math.max(3, spare - 3)}>
            {picture}
          </BigText>
        )}
        {textRows > 0 && (
          <Paragraph {...theme.onPaper.text} width={width} maxRows={textRows} isCentered>
            {text}
          </Paragraph>
        )}
        {emphasisRows > 0 && (
          <Paragraph {...theme.onPaper.text} bold width={width} maxRows={emphasisRows} isCentered>
            {emphasis}
          </Paragraph>
        )}
      </Box>
    </Card>
  );
}
