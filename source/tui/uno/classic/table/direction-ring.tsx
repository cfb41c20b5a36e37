import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../../../core/lists.ts';
import { capitalize } from '../../../../core/text.ts';
import type { Color } from '../../../../games/uno/card.ts';
import { directionName } from '../../../../games/uno/classic/model/view.ts';
import { type Area, Placed } from '../../../components/layout/placed.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { filledStyle } from '../../../theme.ts';

interface Props {
  readonly area: Area;
  /**
   * Whether the draw and discard piles are drawn as small cards with no top or bottom border. The coloured frame that
   * surrounds the piles then leaves a gap above and below them, so that it does not merge with the cards.
   */
  readonly isTight: boolean;
  readonly color: Color | null;
  readonly direction: 1 | -1;
  readonly penalty: number;
}

/** Renders a ring around the Uno piles that shows the current colour, its name and the direction of play. */
export const DirectionRing = memo(function DirectionRing({
  area,
  isTight,
  color,
  direction,
  penalty,
}: Props): ReactElement {
  const theme = useTheme();
  const hue = color === null ? theme.hues.grey : theme.cards[color];
  const [top, side, bottom] = theme.isPainted
    ? isTight
      ? ['█▀█', ' ', '█▄█']
      : ['▄▄▄', ' ', '▀▀▀']
    : ['╭─╮', '│', '╰─╯'];
  const [right, down, left, up] = direction === 1 ? '→↓←↑' : '←↑→↓';
  const label = filledStyle(theme, hue);
  const across = (edge: string, text: string): ReactElement => {
    const before = Math.floor((area.width - 2 - text.length) / 2);
    const after = area.width - 2 - text.length - before;
    return (
      <Row>
        <Text color={hue}>{edge.charAt(0) + edge.charAt(1).repeat(Math.max(0, before))}</Text>
        <Text {...label}>{text}</Text>
        <Text color={hue}>{edge.charAt(1).repeat(Math.max(0, after)) + edge.charAt(2)}</Text>
      </Row>
    );
  };
  const sideOf = (arrow: string | undefined): ReactElement => (
    <Box flexDirection="column" backgroundColor={theme.isPainted ? hue : undefined}>
      <Text {...(theme.isPainted ? label : { color: hue })}>
        {range(area.height - 2)
          .map((y) => (y % 4 === Math.floor((area.height - 3) / 2) % 4 ? arrow : side))
          .join('\n')}
      </Text>
    </Box>
  );
  const name = color === null ? 'No colour yet' : capitalize(color);
  return (
    <Placed area={area} flexDirection="column">
      {across(top, ` ${right} ${directionName(direction)} ${right} `)}
      <Box flexShrink={0} justifyContent="space-between">
        {sideOf(up)}
        {sideOf(down)}
      </Box>
      {across(bottom, ` ${left} ${name}${penalty > 0 ? ` +${penalty}` : ''} ${left} `)}
    </Placed>
  );
});
