import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../core/lists.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Message } from '../components/message.tsx';
import { useViewport, type Viewport } from '../hooks/use-viewport.ts';
import { LogStrip } from '../play/log-strip.tsx';
import { dim, type Line } from '../text/line.ts';
import { Lines } from '../text/lines.tsx';
import type { CardSize } from './card-face.ts';

/** How an Uno table shares out the screen. */
export interface UnoSizes {
  readonly width: number;
  /** The size of the deck and the top card. */
  readonly card: CardSize;
  /** Whether there is room for empty rows between the parts. */
  readonly isLarge: boolean;
  /** The most rows that the hand and its buttons may take. */
  readonly handRows: number;
}

/** Shares out a screen. `extraRows` is what the table needs beside its cards, its header and two lines of text. */
export function unoSizesFor({ columns, rows }: Viewport, extraRows: number): UnoSizes {
  const isLarge = columns >= 100 && rows >= 36;
  const card = isLarge ? { width: 14, height: 7 } : { width: 10, height: clamp(rows - 19 - extraRows, 3, 5) };
  const free = rows - 4 - (card.height + 2) - extraRows - (isLarge ? 3 : 0);
  const handRows = isLarge ? Math.min(17, free - 4) : Math.min(11, free - 2);
  return { width: Math.min(columns - 2, 124), card, isLarge, handRows };
}

interface Props {
  readonly layout: UnoSizes;
  readonly header: Line;
  readonly table: readonly Line[];
  readonly hand: readonly Line[];
  /** The log and any message take the rows that are left. */
  readonly snapshot: MatchSnapshot;
  readonly message: Message | null;
}

/** The parts of an Uno table, one below another, in the middle of the screen. */
export function UnoLayout({ layout, header, table, hand, snapshot, message }: Props): ReactElement {
  const { columns, rows } = useViewport();
  const { width, isLarge } = layout;
  const logRows = rows - 2 - table.length - hand.length - (isLarge ? 3 : 0);
  const rule = logRows > 3 ? [dim('─'.repeat(width))] : [];
  return (
    <Box flexDirection="column" marginLeft={Math.floor((columns - width) / 2)} gap={isLarge ? 1 : 0}>
      <Lines lines={[header]} width={width} />
      <Lines lines={table} width={width} />
      <Lines lines={hand} width={width} />
      <Box flexDirection="column" width={width}>
        <Lines lines={rule} width={width} />
        <LogStrip {...{ snapshot, message, width }} height={logRows - rule.length} />
      </Box>
    </Box>
  );
}
