import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { bandStyle } from '../../theme.ts';
import { Cell } from './cell.tsx';
import { Row } from './row.tsx';

/** A page's content is at most this wide, or this share of a larger window. */
const MAX_WIDTH = { columns: 116, share: 0.75 };

/** Returns the width of a page's content on a screen with this many columns. */
export function pageWidth(columns: number): number {
  return Math.min(columns - (columns < 76 ? 2 : 4), Math.max(MAX_WIDTH.columns, Math.floor(MAX_WIDTH.share * columns)));
}

/** Returns the number of content rows between a page's title and the footer, on a screen with this many rows. */
export function pageHeight(rows: number): number {
  return rows - 1 - titleRows(rows) - topMargin(rows);
}

interface Props {
  readonly title: string;
  /** Text shown at the right end of the page's title bar. */
  readonly note?: string;
  /** The background colour of the page's title bar. The default is red. */
  readonly color?: string;
  readonly children: ReactNode;
}

/** Renders a page: a coloured title bar above a centred column of content. */
export function Page({ title, note = '', color, children }: Props): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const { background, ink } = bandStyle(theme, color ?? theme.hues.red);
  const width = pageWidth(columns);
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} alignItems="center" backgroundColor={theme.backgrounds.page}>
      <Box
        width="100%"
        height={titleRows(rows)}
        flexShrink={0}
        justifyContent="center"
        alignItems="center"
        backgroundColor={background}
      >
        <Row width={width} gap={1}>
          <Cell {...(theme.isPainted ? ink : theme.accent)} width="fill">
            {title}
          </Cell>
          <Cell {...(theme.isPainted ? ink : theme.muted)}>{note}</Cell>
        </Row>
      </Box>
      <Box
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        width={width}
        marginTop={topMargin(rows)}
        overflowY="hidden"
      >
        {children}
      </Box>
    </Box>
  );
}

function titleRows(rows: number): number {
  return rows < 28 ? 1 : 3;
}

function topMargin(rows: number): number {
  return rows < 16 ? 0 : 1;
}
