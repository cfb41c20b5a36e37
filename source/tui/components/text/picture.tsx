import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import type { Style } from '../../theme.ts';

const STYLES = ['color', 'backgroundColor', 'bold', 'dimColor', 'inverse'] as const;

/** A character and how it looks. */
export interface Mark extends Omit<Style, 'underline'> {
  readonly text: string;
}

/** A picture that is worked out cell by cell. */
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

/** A picture has hundreds of runs, and a `Text` for each would take longer than all the rest of its screen. */
function styled({ text, color, backgroundColor, bold, dimColor, inverse }: Mark): string {
  let style = chalk;
  if (color) style = style.hex(color);
  if (backgroundColor) style = style.bgHex(backgroundColor);
  if (bold) style = style.bold;
  if (dimColor) style = style.dim;
  return (inverse ? style.inverse : style)(text);
}

/** The cell that shows two square pixels, one above the other. */
export function twoPixels(upper: string | undefined, lower: string | undefined): Mark {
  if (upper === lower) return { text: ' ', backgroundColor: upper };
  return upper === undefined ? { text: '▄', color: lower } : { text: '▀', color: upper, backgroundColor: lower };
}
