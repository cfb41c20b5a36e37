import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { TerminalContext } from '../../../terminal/context.ts';
import { SMALLEST_SIZES } from '../../../terminal/output/frame.ts';
import { ThemeContext } from '../../hooks/use-theme.ts';
import { ViewportContext } from '../../hooks/use-viewport.ts';
import { themeFor } from '../../theme.ts';
import { MinimumSize } from './minimum-size.tsx';

/** The root of every app: it fills the terminal, and gives the screens their size and their colours. */
export function FullScreen({ children }: { readonly children: ReactNode }): ReactElement {
  const { size, capabilities } = useContext(TerminalContext);
  const theme = themeFor(capabilities);
  const viewport = useMemo(() => ({ ...size, isActive: true }), [size]);
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} backgroundColor={theme.grounds.screen}>
      <ThemeContext value={theme}>
        <ViewportContext value={viewport}>
          <MinimumSize sizes={SMALLEST_SIZES}>{children}</MinimumSize>
        </ViewportContext>
      </ThemeContext>
    </Box>
  );
}
