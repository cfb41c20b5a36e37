import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../core/lists.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { keyed } from '../keyed.ts';
import type { Style } from '../theme.ts';

const STYLES = ['color', 'backgroundColor', 'bold', 'dimColor', 'inverse', 'underline'] as const;

/** A character and how it looks. */
export interface Mark extends Style {
  readonly text: string;
}

/** A picture that is worked out cell by cell. Neighbours that look alike share one `Text`. */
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
    <Box flexDirection="column" flexShrink={0} width={width}>
      {range(height).map((y) => (
        <Text key={y}>
          {keyed(runsIn(y)).map(([key, { text, ...style }]) => (
            <Text key={key} {...style}>
              {text}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

/** The cell that shows two square pixels, one above the other. */
export function twoPixels(upper: string | undefined, lower: string | undefined): Mark {
  if (upper === lower) return { text: ' ', backgroundColor: upper };
  return upper === undefined ? { text: '▄', color: lower } : { text: '▀', color: upper, backgroundColor: lower };
}
