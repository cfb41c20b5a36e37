import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/lists.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useMouseAndPaste } from '../hooks/use-mouse-and-paste.ts';
import { useOverlay } from '../hooks/use-overlay.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { dispatch, type Handlers } from '../keymap.ts';
import { dim, type Line, line, spread, styled } from '../text/line.ts';
import { ACCENT } from '../theme.ts';
import { Footer } from './footer.tsx';
import { Lines } from './lines.tsx';

interface Props {
  readonly title: string;
  /** At most two columns narrower than the screen. */
  readonly lines: readonly Line[];
  readonly startsAtEnd?: boolean;
  onClose(): void;
}

/** A page of text that scrolls. A game below it waits. */
export function Pager({ title, lines, startsAtEnd = false, onClose }: Props): ReactElement {
  const { columns, rows } = useViewport();
  useOverlay();
  const height = rows - 3;
  const end = Math.max(0, lines.length - height);
  // Infinity follows the end as lines are added.
  const [wanted, setWanted] = useState(startsAtEnd ? Number.POSITIVE_INFINITY : 0);
  const top = clamp(wanted, 0, end);
  const scroll = (by: number): void => setWanted(startsAtEnd && top + by >= end ? Number.POSITIVE_INFINITY : top + by);
  const keys: Handlers = {
    up: () => scroll(-1),
    down: () => scroll(1),
    pageUp: () => scroll(-height),
    pageDown: () => scroll(height),
    first: () => scroll(-lines.length),
    last: () => scroll(lines.length),
    confirm: onClose,
    log: onClose,
    help: onClose,
    back: onClose,
  };
  useKeys((input, key) => dispatch(keys, input, key));
  useMouseAndPaste((input) => input.kind === 'wheel' && scroll(3 * input.by));

  const place =
    end > 0 && dim(`${top > 0 ? '▲' : ' '} ${top + 1}-${top + height} of ${lines.length} ${top < end ? '▼' : ' '} `);
  const page = lines.slice(top, top + height).map((row) => line(' ', row));
  return (
    <>
      <Lines
        lines={[spread(styled(ACCENT, ` ${title}`), place, columns), [], ...page]}
        width={columns}
        height={rows - 1}
      />
      <Footer keys={keys} labels={{ up: end > 0 ? 'scroll' : '', confirm: 'close', log: '', help: '' }} />
    </>
  );
}
