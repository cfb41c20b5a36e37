import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { formatList } from '../../../core/text.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { type Size, SMALLEST_SIZES } from '../../../terminal/output/frame.ts';
import { useOverlay } from '../../hooks/use-overlay.ts';
import { ThemeContext, useTheme } from '../../hooks/use-theme.ts';
import { useViewport, ViewportContext } from '../../hooks/use-viewport.ts';
import { themeFor } from '../../theme.ts';
import { Paragraph } from '../text/paragraph.tsx';
import { Pane } from './pane.tsx';

/** The root component of a full-screen app. It fills the terminal, and provides the viewport size and the theme. */
export function FullScreen({ children }: { readonly children: ReactNode }): ReactElement {
  const { size, capabilities } = useContext(TerminalContext);
  const theme = themeFor(capabilities);
  const viewport = useMemo(() => ({ ...size, isActive: true }), [size]);
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} backgroundColor={theme.backgrounds.screen}>
      <ThemeContext value={theme}>
        <ViewportContext value={viewport}>
          <MinimumSize>{children}</MinimumSize>
        </ViewportContext>
      </ThemeContext>
    </Box>
  );
}

/** Renders its children, or hides them and shows the required size if the terminal is too small. */
function MinimumSize({ children }: { readonly children: ReactNode }): ReactElement {
  const { size } = useContext(TerminalContext);
  const viewport = useViewport();
  const isTooSmall = !SMALLEST_SIZES.some(({ columns, rows }) => size.columns >= columns && size.rows >= rows);
  return (
    <>
      {/* Screens hidden by the size notice still render, so they are given a size that they support. */}
      <ViewportContext value={isTooSmall ? { ...viewport, ...SMALLEST_SIZES[0] } : viewport}>
        <Pane isHidden={isTooSmall}>{children}</Pane>
      </ViewportContext>
      {isTooSmall && <Notice size={size} />}
    </>
  );
}

function Notice({ size }: { readonly size: Size }): ReactElement {
  const theme = useTheme();
  useOverlay();
  const name = ({ columns, rows }: Size): string => `${columns}x${rows}`;
  return (
    <Paragraph {...theme.text} width={Math.max(1, size.columns - 1)} maxRows={size.rows}>
      {`The window is too small: ${name(size)}. It needs ${formatList(SMALLEST_SIZES.map(name), 'or')}.`}
    </Paragraph>
  );
}
