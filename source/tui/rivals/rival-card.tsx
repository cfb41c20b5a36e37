import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { advisorOf } from '../../bots/catalog.ts';
import { RIVALS, type RivalId } from '../../core/game/rivals.ts';
import { clamp } from '../../core/lists.ts';
import { asSentence } from '../../core/text.ts';
import { wrap } from '../../core/width.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { Outline } from '../components/layout/outline.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { PORTRAIT, Portrait } from './portrait.tsx';

/** The rows of a rival's card that its words and margins take, with a habit of two lines. */
const TEXT_ROWS = 7;
const MAX_SCALE = 4;

/** The least height in which a rival's card can be drawn. */
export const MIN_CARD_ROWS = PORTRAIT.height + TEXT_ROWS;

/** Renders a rival's portrait, as large as fits, above its name, its level and its habit in a game. */
export function RivalCard({
  rival,
  game,
  width,
  height,
}: BoxSize & { readonly rival: RivalId; readonly game: AnyGame }): ReactElement {
  const theme = useTheme();
  const { name, animal, level } = RIVALS[rival];
  const habit = advisorOf(game).habitOf?.(rival);
  const scale = clamp(
    Math.floor(Math.min((width - 4) / PORTRAIT.width, (height - TEXT_ROWS) / PORTRAIT.height)),
    1,
    MAX_SCALE,
  );
  return (
    <Box
      {...{ width, height }}
      flexDirection="column"
      flexShrink={0}
      alignItems="center"
      paddingTop={1 + Math.floor((height - TEXT_ROWS - scale * PORTRAIT.height) / 2)}
      backgroundColor={theme.backgrounds.panel}
    >
      <Outline borderStyle="round" />
      <Portrait rival={rival} scale={scale} />
      <Box marginTop={1} flexShrink={0}>
        <Text {...theme.accent}>{`${name} the ${animal}`}</Text>
      </Box>
      <Text {...theme.muted}>{level}</Text>
      {wrap(habit === undefined ? '' : asSentence(habit), width - 4).map((line) => (
        <Text key={line} {...theme.text}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
