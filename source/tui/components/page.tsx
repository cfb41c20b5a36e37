import { Box } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Line } from '../text/line.ts';
import { Lines } from './lines.tsx';
import { menuWidth } from './menu.tsx';
import { Screen } from './screen.tsx';

interface Props extends Omit<ComponentProps<typeof Screen>, 'children'> {
  /** As wide as a menu's text. */
  readonly lines: readonly Line[];
}

/** A screen that is one block of text, placed like a menu. */
export function Page({ lines, ...screen }: Props): ReactElement {
  const { columns, rows } = useViewport();
  return (
    <Screen {...screen}>
      <Box justifyContent="center">
        <Lines lines={lines} width={menuWidth(columns)} height={rows - 1} />
      </Box>
    </Screen>
  );
}
