import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { widthOf, wrap } from '../../../core/width.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { type Area, Placed } from '../../components/layout/placed.tsx';
import type { Message } from '../../components/text/message.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { LogWithPlayers } from '../../play/log/log-lines.ts';
import { LogStrip } from '../../play/log/log-strip.tsx';
import type { TableLayout } from './layout.ts';

const HEIGHT_FOR_WRAPPED_HEADER = 13;

interface Props {
  readonly layout: TableLayout;
  readonly snapshot: LogWithPlayers;
  readonly message: Message | null;
  /** The number of rows at the top of the log panel that are left free for a child, such as a score. */
  readonly reservedFeedRows?: number;
  /** The piles, seats and hand, each absolutely positioned on the card table. Later children are drawn on top. */
  readonly children: ReactNode;
}

/** Renders the background and the log panel of the card table, for Uno with opponents and for Uno Stack. */
export function CardTable({ layout, snapshot, message, reservedFeedRows = 0, children }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Box width={layout.width} height={layout.height} flexShrink={0} backgroundColor={theme.backgrounds.page}>
      <Feed area={layout.feed} reservedRows={reservedFeedRows} snapshot={snapshot} message={message} />
      {children}
    </Box>
  );
}

const Feed = memo(function Feed({
  area,
  reservedRows,
  ...log
}: Pick<Props, 'snapshot' | 'message'> & { readonly area: Area; readonly reservedRows: number }): ReactElement {
  const theme = useTheme();
  const paddingY = Number(area.height > 16);
  return (
    <Placed
      area={area}
      paddingX={1}
      paddingY={paddingY}
      alignItems="flex-end"
      backgroundColor={theme.backgrounds.panel}
    >
      <LogStrip {...log} width={area.width - 2} height={area.height - 2 * paddingY - reservedRows} />
    </Placed>
  );
});

/** Returns the rows that the card table's header needs for its title and note. The lowest table cuts the note short. */
export function headerRowsFor(title: string, note: string, { width, height }: BoxSize): number {
  const isOneRow = height < HEIGHT_FOR_WRAPPED_HEADER || widthOf(title + note) + 3 <= width - 2;
  return isOneRow ? 1 : wrap(joined(title, note), width - 2).length;
}

function joined(title: string, note: string): string {
  return note === '' ? title : `${title} · ${note}`;
}

interface HeaderProps {
  readonly area: Area;
  readonly title: string;
  readonly note: string;
}

/** Renders the card table's header: a title such as the game's name, and a note such as its house rules. */
export const TableHeader = memo(function TableHeader({ area, title, note }: HeaderProps): ReactElement {
  const theme = useTheme();
  return (
    <Placed area={area} paddingX={1} gap={2} backgroundColor={theme.backgrounds.panel}>
      {area.height === 1 ? (
        <>
          <Cell {...theme.text} bold>
            {title}
          </Cell>
          <Cell {...theme.muted} width="fill" align="right">
            {note}
          </Cell>
        </>
      ) : (
        <Paragraph {...theme.muted} width={area.width - 2}>
          {joined(title, note)}
        </Paragraph>
      )}
    </Placed>
  );
});
