import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../../../core/width.ts';
import { BigText } from '../../components/text/big-text.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Card, cardBodySize } from './card.tsx';

/** What a card of words says. */
export interface CardText {
  readonly color: string;
  readonly title: string;
  readonly caption?: string;
  /** A sign or an amount, drawn large if there is room. */
  readonly picture?: string;
  readonly text: string;
  /** A second paragraph, in bold. It is the one that stays if only one fits. */
  readonly emphasis?: string;
  readonly footer?: string;
}

/** A card of words: one that was drawn, a square with no deed, a debt or an offer. */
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
