import { memo, type ReactElement } from 'react';
import { widthOf, wrap } from '../../core/width.ts';
import { Cell } from '../components/layout/cell.tsx';
import { type Area, Placed } from '../components/layout/placed.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';

/** How many rows a header with this title and note takes. Neither is ever cut short. */
export function headerRowsFor(title: string, note: string, width: number): number {
  return widthOf(title + note) + 3 <= width - 2 ? 1 : wrap(`${title} · ${note}`, width - 2).length;
}

interface Props {
  readonly area: Area;
  readonly title: string;
  readonly note: string;
}

/** The top of a card table: what is being played, and under which rules. */
export const TableHeader = memo(function TableHeader({ area, title, note }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Placed area={area} paddingX={1} justifyContent="space-between" backgroundColor={theme.grounds.panel}>
      {area.height === 1 ? (
        <>
          <Cell {...theme.text} bold>
            {title}
          </Cell>
          <Cell {...theme.muted}>{note}</Cell>
        </>
      ) : (
        <Paragraph {...theme.muted} width={area.width - 2}>{`${title} · ${note}`}</Paragraph>
      )}
    </Placed>
  );
});
