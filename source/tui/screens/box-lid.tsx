import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Hue } from '../../core/colors.ts';
import { splitEvenly } from '../../core/lists.ts';
import { pageWidth } from '../components/layout/page.tsx';
import { BigText } from '../components/text/big-text.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { bandStyle } from '../theme.ts';

const STRIPE: readonly Hue[] = ['purple', 'cyan', 'pink', 'orange', 'yellow', 'green', 'blue', 'brown'];

/** Renders the opening screens' frame, styled as a game box: the program's name in large letters and a tagline. */
export function BoxLid({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} alignItems="center" backgroundColor={theme.backgrounds.felt}>
      <Masthead tagline={title} />
      <Box
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        width={pageWidth(columns)}
        marginTop={rows < 28 ? 0 : rows < 40 ? 1 : 2}
      >
        {children}
      </Box>
    </Box>
  );
}

const Masthead = memo(function Masthead({ tagline }: { readonly tagline: string }): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const { background, ink } = bandStyle(theme, theme.hues.red);
  const isLow = rows < 18;
  const widths = splitEvenly(columns, STRIPE.length);
  return (
    <Box flexDirection="column" flexShrink={0} width={columns}>
      <Box
        flexDirection={isLow ? 'row' : 'column'}
        alignItems="center"
        justifyContent="center"
        columnGap={2}
        rowGap={Number(rows >= 22)}
        paddingTop={rows < 28 ? 0 : rows < 40 ? 1 : 2}
        paddingBottom={Number(rows >= 40)}
        backgroundColor={background}
      >
        <BigText {...ink} width={columns} height={isLow ? 1 : rows < 40 ? 3 : 5}>
          Stack Games
        </BigText>
        <Text {...(theme.isPainted ? ink : theme.muted)} bold={false} wrap="truncate">
          {tagline}
        </Text>
      </Box>
      <Box>
        {STRIPE.map((hue, place) => (
          <Text key={hue} color={theme.hues[hue]}>
            {(theme.isPainted ? '▀' : '━').repeat(widths[place] ?? 0)}
          </Text>
        ))}
      </Box>
    </Box>
  );
});
