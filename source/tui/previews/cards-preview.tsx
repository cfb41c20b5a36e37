import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../core/lists.ts';
import { BigText } from '../components/big-text.tsx';
import { Outline } from '../components/outline.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { band } from '../theme.ts';

const CARDS = [
  { hue: 'blue', face: '7' },
  { hue: 'green', face: '2' },
  { hue: 'yellow', face: '9' },
  { hue: 'red', face: '4' },
] as const;

const SIZES = [
  { width: 20, height: 15 },
  { width: 12, height: 9 },
];

/** Uno cards: a hand that is fanned out, or a stack. */
export function CardsPreview({ width, height, isStack }: BoxSize & { readonly isStack: boolean }): ReactElement {
  const theme = useTheme();
  const card = SIZES.find((size) => width >= (isStack ? 2 : 3.5) * size.width && height >= size.height + 3) ?? {
    width: 9,
    height: Math.min(7, height - 2),
  };
  const isLarge = card.width > 12;
  const across = isStack ? (isLarge ? 4 : 2) : Math.min(card.width - 2, Math.floor((width - card.width) / 3));
  const down = Math.min(isLarge ? 2 : 1, Math.floor((height - card.height) / 3));
  const dropOf = (place: number): number => (isStack ? place * down : Number(place % 3 === 0) * Math.max(1, down));
  return (
    <Box width={card.width + 3 * across} height={height} flexShrink={0}>
      {CARDS.map(({ hue, face }, place) => {
        const { ground, ink } = band(theme, theme.hues[hue]);
        return (
          <Box
            key={hue}
            position="absolute"
            {...card}
            marginLeft={place * across}
            marginTop={dropOf(place)}
            paddingX={1}
            backgroundColor={theme.grounds.paper}
          >
            <Box position="absolute" marginLeft={-1}>
              {/* Where nothing is painted, these blanks hide the card below. */}
              <Text>
                {range(card.height)
                  .map(() => ' '.repeat(card.width))
                  .join('\n')}
              </Text>
              <Outline borderColor={theme.hues[hue]} />
            </Box>
            <Box
              flexGrow={1}
              flexDirection="column"
              alignItems="center"
              justifyContent="space-between"
              backgroundColor={ground}
            >
              <Text color={theme.grounds.paper}>{theme.isPainted ? '▀'.repeat(card.width - 2) : '─'}</Text>
              <BigText {...ink} width={card.width - 4} height={card.height - 2}>
                {face}
              </BigText>
              <Text color={theme.grounds.paper}>{theme.isPainted ? '▄'.repeat(card.width - 2) : '─'}</Text>
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}
