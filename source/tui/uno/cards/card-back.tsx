import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import { center, firstThatFits } from '../../../core/width.ts';
import type { Card } from '../../../games/uno/card.ts';
import { Placed } from '../../components/layout/placed.tsx';
import { halfBlockCell, Picture } from '../../components/text/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle } from '../../theme.ts';
import { CardFrame, type CardShape, innerSizeOf } from './card-frame.tsx';
import { cardNames } from './card-names.ts';

interface Props extends CardShape {
  readonly label?: string;
  /** The face on the back of an Uno Flip card. It is named on a band, so that it does not look like a card in play. */
  readonly otherFace?: Card | null;
}

/** Renders a face-down Uno card, with an optional label in its centre. */
export const CardBack = memo(function CardBack({ label = '', otherFace = null, ...shape }: Props): ReactElement {
  const theme = useTheme();
  const { width, height } = innerSizeOf(shape);
  const color = otherFace === null ? theme.cards.red : theme.fadedCards[otherFace.color ?? 'wild'];
  const colorAt = (x: number, y: number): string => {
    const distance = Math.abs((x + 0.5) / width - 0.5) + Math.abs((y + 0.5) / (2 * height) - 0.5);
    return height < 4 || distance < (height > 5 ? 0.46 : 0.4) ? color : theme.cards.wild;
  };
  return (
    <CardFrame
      {...shape}
      look="plain"
      background={undefined}
      edge={theme.isPainted ? { color: theme.backgrounds.paper } : {}}
    >
      {theme.isPainted ? (
        <Picture {...{ width, height }} markAt={(x, y) => halfBlockCell(colorAt(x, 2 * y), colorAt(x, 2 * y + 1))} />
      ) : (
        <Text {...theme.muted}>
          {range(height)
            .map(() => '░'.repeat(width))
            .join('\n')}
        </Text>
      )}
      {label !== '' && (
        <Box
          position="absolute"
          marginTop={Math.floor((height - 1) / 2)}
          marginLeft={Math.floor((width - label.length - 2) / 2)}
        >
          <Text {...(theme.isPainted ? filledStyle(theme, color) : { bold: true })}>{` ${label} `}</Text>
        </Box>
      )}
      {otherFace !== null && (
        <Placed area={{ x: 0, y: height - 1, width, height: 1 }}>
          <Text {...filledStyle(theme, theme.cards[otherFace.color ?? 'wild'])}>
            {center(firstThatFits(cardNames(otherFace), width), width)}
          </Text>
        </Placed>
      )}
    </CardFrame>
  );
});
