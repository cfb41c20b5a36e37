import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import { colorize } from '../../../terminal/ink/ink-internals.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import type { Style } from '../../theme.ts';

const STYLES = ['color', 'backgroundColor', 'bold', 'dimColor', 'inverse'] as const;

/** One cell of a picture: a character and its style. */
export interface Mark extends Omit<Style, 'underline'> {
  readonly text: string;
}

/** Renders a picture by calling `markAt` for the character and style of each cell. */
export function Picture({ width, height, markAt }: BoxSize & { markAt(x: number, y: number): Mark }): ReactElement {
  const runsIn = (y: number): Mark[] => {
    const runs: Mark[] = [];
    for (const mark of range(width).map((x) => markAt(x, y))) {
      const last = runs.at(-1);
      const isAlike = last !== undefined && STYLES.every((style) => last[style] === mark[style]);
      if (isAlike) runs[runs.length - 1] = { ...last, text: last.text + mark.text };
      else runs.push(mark);
    }
    return runs;
  };
  return (
    <Box flexShrink={0} width={width}>
      <Text>
        {range(height)
          .map((y) => runsIn(y).map(styled).join(''))
          .join('\n')}
      </Text>
    </Box>
  );
}

/** Styles a run of characters with Chalk. A picture has hundreds of runs, and a `Text` for each would be too slow. */
function styled({ text, color, backgroundColor, bold, dimColor, inverse }: Mark): string {
  let style = chalk;
  if (bold) style = style.bold;
  if (dimColor) style = style.dim;
  if (inverse) style = style.inverse;
  return style(colorize(colorize(text, color, 'foreground'), backgroundColor, 'background'));
}

/** Returns a half-block cell that shows two square pixels of the given colours, one above the other. */
export function halfBlockCell(upper: string | undefined, lower: string | undefined): Mark {
  if (upper === lower) return { text: ' ', backgroundColor: upper };
  return upper === undefined ? { text: '▄', color: lower } : { text: '▀', color: upper, backgroundColor: lower };
}
