import { Box, type DOMElement, Transform } from 'ink';
import { type ReactElement, useContext, useRef } from 'react';
import { widthOf } from '../../core/width.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { useMouseAndPaste } from '../hooks/use-mouse-and-paste.ts';
import { changeOf } from '../text/changes.ts';
import { type Line, toAnsi, truncate } from '../text/line.ts';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** As many as there are lines, unless given. */
  readonly height?: number;
}

/** What a block put where in one frame. */
interface Drawn {
  readonly frame: number | null;
  readonly place: string | null;
  readonly lines: readonly Line[];
  /** The lines as they were cut to the width. */
  readonly rows: Line[];
}

/**
 * A block of styled text of a fixed size, whose spans can be clicked. All text on every screen is drawn by this.
 *
 * Ink measures each text that it is given and remembers it for ever, so the rows are put in by a transform, after
 * layout. And since reading colour codes is most of Ink's work, what is as it was is drawn as a keep mark.
 */
export function Lines({ lines, width, height = lines.length }: Props): ReactElement | null {
  const terminal = useContext(TerminalContext);
  const box = useRef<DOMElement>(null);
  const drawn = useRef<{ readonly now: Drawn; readonly before: Drawn | null } | null>(null);

  useMouseAndPaste((input) => {
    if (input.kind !== 'click' || box.current === null) return;
    const [left, top] = positionOf(box.current);
    let x = input.x - left;
    if (x < 0 || input.y - top >= height) return;
    for (const span of truncate(lines[input.y - top] ?? [], width)) {
      x -= widthOf(span.text);
      if (x < 0) return span.onClick?.();
    }
  });

  const drawRow = (_placeholder: string, row: number): string => {
    if (row === 0) {
      const frame = terminal.frameNumber();
      const place = box.current === null ? null : `${positionOf(box.current)} ${width}`;
      const last = drawn.current?.now;
      const follows =
        last !== undefined && frame !== null && last.frame === frame - 1 && place !== null && last.place === place;
      drawn.current = { now: { frame, place, lines, rows: [] }, before: follows ? last : null };
    }
    const before = drawn.current?.before;
    const kept = before?.rows[row];
    const spans = kept !== undefined && before?.lines[row] === lines[row] ? kept : truncate(lines[row] ?? [], width);
    drawn.current?.now.rows.push(spans);
    return kept === undefined ? toAnsi(spans) : changeOf(kept, spans, width);
  };

  if (width <= 0 || height <= 0) return null;
  return (
    <Box ref={box} width={width} height={height} flexShrink={0}>
      <Transform transform={drawRow}>{`${'.\n'.repeat(height - 1)}.`}</Transform>
    </Box>
  );
}

function positionOf(element: DOMElement): [left: number, top: number] {
  let left = 0;
  let top = 0;
  for (let node: DOMElement | undefined = element; node !== undefined; node = node.parentNode) {
    left += node.yogaNode?.getComputedLeft() ?? 0;
    top += node.yogaNode?.getComputedTop() ?? 0;
  }
  return [left, top];
}
