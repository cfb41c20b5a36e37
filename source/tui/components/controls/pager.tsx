import { Text } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { clamp } from '../../../core/lists.ts';
import { useKeys } from '../../hooks/use-keys.ts';
import { useOverlay } from '../../hooks/use-overlay.ts';
import { useScroll } from '../../hooks/use-scroll.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { dispatch, type Handlers } from '../../keymap.ts';
import { keyed } from '../../react-keys.ts';
import { Page, pageHeight } from '../layout/page.tsx';
import { Row } from '../layout/row.tsx';
import { Footer } from './footer.tsx';

interface Props {
  readonly title: string;
  /** The page's lines, each one row high and at most `pageWidth` wide. Only the visible ones are rendered. */
  readonly rows: readonly ReactNode[];
  readonly startsAtEnd?: boolean;
  onClose(): void;
}

/** Renders a scrollable page of text. Any game behind the page is paused while it is open. */
export function Pager({ title, rows, startsAtEnd = false, onClose }: Props): ReactElement {
  useOverlay();
  const theme = useTheme();
  const height = pageHeight(useViewport().rows);
  const end = Math.max(0, rows.length - height);
  // A scroll offset of Infinity keeps the page at its end as rows are added.
  const [wanted, setWanted] = useState(startsAtEnd ? Number.POSITIVE_INFINITY : 0);
  const top = clamp(wanted, 0, end);
  const scroll = (by: number): void => setWanted(startsAtEnd && top + by >= end ? Number.POSITIVE_INFINITY : top + by);
  const keys: Handlers = {
    up: () => scroll(-1),
    down: () => scroll(1),
    first: () => scroll(-rows.length),
    last: () => scroll(rows.length),
    confirm: onClose,
    log: onClose,
    help: onClose,
    back: onClose,
  };
  useKeys((key) => dispatch(keys, key));
  useScroll({ notch: 3, page: height }, scroll);

  const place = `${top > 0 ? '▲' : ' '} ${top + 1}-${top + height} of ${rows.length} ${top < end ? '▼' : ' '}`;
  return (
    <>
      <Page title={title} note={end > 0 ? place : ''}>
        {keyed(rows.slice(top, top + height)).map(([key, row]) => (
          <Row key={key}>{typeof row === 'string' ? <Text {...theme.text}>{row}</Text> : row}</Row>
        ))}
      </Page>
      <Footer keys={keys} labels={{ up: end > 0 ? 'scroll' : '', confirm: 'close', log: '', help: '' }} />
    </>
  );
}
