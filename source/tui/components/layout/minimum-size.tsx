import { type ReactElement, type ReactNode, useContext } from 'react';
import { formatList } from '../../../core/text.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import type { Size } from '../../../terminal/output/frame.ts';
import { useOverlay } from '../../hooks/use-overlay.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport, ViewportContext } from '../../hooks/use-viewport.ts';
import { Paragraph } from '../text/paragraph.tsx';
import { Pane } from './pane.tsx';

interface Props {
  /** The terminal must be as large as one of these. */
  readonly sizes: readonly [Size, ...Size[]];
  readonly children: ReactNode;
}

/** In a terminal that is too small for its children, it says how large that must be, while they wait behind it. */
export function MinimumSize({ sizes, children }: Props): ReactElement {
  const { size } = useContext(TerminalContext);
  const viewport = useViewport();
  const isTooSmall = !sizes.some(({ columns, rows }) => size.columns >= columns && size.rows >= rows);
  return (
    <>
      {/* Hidden screens still render, and need a size that they were made for. */}
      <ViewportContext value={isTooSmall ? { ...viewport, ...sizes[0] } : viewport}>
        <Pane isHidden={isTooSmall}>{children}</Pane>
      </ViewportContext>
      {isTooSmall && <Notice size={size} sizes={sizes} />}
    </>
  );
}

function Notice({ size, sizes }: { readonly size: Size; readonly sizes: readonly Size[] }): ReactElement {
  const theme = useTheme();
  useOverlay();
  const name = ({ columns, rows }: Size): string => `${columns}x${rows}`;
  return (
    <Paragraph {...theme.text} width={Math.max(1, size.columns - 1)} maxRows={size.rows}>
      {`The window is too small: ${name(size)}. It needs ${formatList(sizes.map(name), 'or')}.`}
    </Paragraph>
  );
}
