import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { formatList } from '../../../core/text.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { type Size, SMALLEST_SIZES } from '../../../terminal/output/frame.ts';
import { ThemeContext, useTheme } from '../../hooks/use-theme.ts';
import { useOrientation } from '../../hooks/use-touch.ts';
import { ViewportContext } from '../../hooks/use-viewport.ts';
import { themeFor } from '../../theme.ts';
import { Paragraph } from '../text/paragraph.tsx';
import { ToolbarLayout } from '../touch/toolbar.tsx';
import { Pane } from './pane.tsx';

/** The root component of a full-screen app. It provides the viewport and theme, or says the window is too small. */
export function FullScreen({ children }: { readonly children: ReactNode }): ReactElement {
  const { size, capabilities } = useContext(TerminalContext);
  const theme = themeFor(capabilities);
  const touch = useOrientation();
  const isTooSmall = !SMALLEST_SIZES.some(({ columns, rows }) => size.columns >= columns && size.rows >= rows);
  // Screens still render behind the "window too small" notice, so they are given a size that they support.
  const supportedSize = isTooSmall ? SMALLEST_SIZES[0] : size;
  const viewport = useMemo(() => ({ ...supportedSize, isActive: true }), [supportedSize]);
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} backgroundColor={theme.backgrounds.screen}>
      <ThemeContext value={theme}>
        <ViewportContext value={viewport}>
          <Pane isHidden={isTooSmall}>
            {touch === null ? children : <ToolbarLayout isUpright={touch === 'upright'}>{children}</ToolbarLayout>}
          </Pane>
        </ViewportContext>
        {isTooSmall && <Notice size={size} />}
      </ThemeContext>
    </Box>
  );
}

function Notice({ size }: { readonly size: Size }): ReactElement {
  const theme = useTheme();
  const name = ({ columns, rows }: Size): string => `${columns}x${rows}`;
  return (
    <Paragraph {...theme.text} width={Math.max(1, size.columns - 1)} maxRows={size.rows}>
      {`The window is too small: ${name(size)}. It needs ${formatList(SMALLEST_SIZES.map(name), 'or')}.`}
    </Paragraph>
  );
}
