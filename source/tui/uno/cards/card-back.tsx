import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import { halfBlockCell, Picture } from '../../components/text/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle } from '../../theme.ts';
import { CardFrame, type CardShape, innerSizeOf } from './card-frame.tsx';

/** Renders a face-down Uno card, with an optional label in its centre. */
export const CardBack = memo(function CardBack({
  label = '',
  ...shape
}: CardShape & { readonly label?: string }): ReactElement {
  const theme = useTheme();
  const { width, height } = innerSizeOf(shape);
  const colorAt = (x: number, y: number): string => {
    const distance = Math.abs((x + 0.5) / width - 0.5) + Math.abs((y + 0.5) / (2 * height) - 0.5);
    return height < 4 || distance < (height > 5 ? 0.46 : 0.4) ? theme.cards.red : theme.cards.wild;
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
          <Text {...(theme.isPainted ? filledStyle(theme, theme.cards.red) : { bold: true })}>{` ${label} `}</Text>
        </Box>
      )}
    </CardFrame>
  );
});
