import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { sum } from '../../core/lists.ts';
import { utcDate } from '../../match/seeds.ts';
import { finishedGames } from '../../storage/saves/records.ts';
import type { Saves } from '../../storage/saves/saves.ts';
import { Menu } from '../components/controls/menu.tsx';
import { Cell } from '../components/layout/cell.tsx';
import { pageHeight, pageWidth } from '../components/layout/page.tsx';
import { Row } from '../components/layout/row.tsx';
import { useTask } from '../hooks/use-task.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { keyed } from '../keyed.ts';
import type { Style } from '../theme.ts';
import { cycleItem } from './preference-items.ts';
import { PUZZLES_TITLE, parRecordsOf, type RecordTable, recordTables } from './record-tables.ts';

/** The rows that the items and their description take below the tables. */
const MENU_ROWS = 5;
/** In less width, a table's title needs a row of its own. */
const MIN_WIDE = 58;
const ABOUT_BOTS = 'A game counts under its strongest bot.';
const ABOUT_PAR = 'One that was helped by undo, a hint or a known deal is not compared with par.';

interface Props {
  readonly saves: Saves;
  onReplays(): void;
  onBack(): void;
}

/** The records of every rule set that has been played, or of one at a time where they do not all fit. */
export function RecordsScreen({ saves, onReplays, onBack }: Props): ReactElement {
  const { columns, rows } = useViewport();
  const [finished] = useState(() => finishedGames(saves));
  const [parTask] = useState(() => parRecordsOf(finished));
  const [chosen, choose] = useState(0);
  const pars = useTask(parTask);
  const tables = useMemo(() => recordTables(finished, pars, utcDate(Date.now())), [finished, pars]);
  const about = tables.some(({ title }) => title === PUZZLES_TITLE) ? `${ABOUT_BOTS} ${ABOUT_PAR}` : ABOUT_BOTS;
  const width = pageWidth(columns);
  const allFit = sum(tables, (table) => table.rows.length + (width < MIN_WIDE ? 3 : 2)) + MENU_ROWS <= pageHeight(rows);
  const shown = allFit ? tables : tables.slice(chosen, chosen + 1);
  const chooser = { id: 'table', label: 'Show', value: shown[0]?.title, about };
  return (
    <Menu
      title="Records"
      keys={{ back: onBack }}
      items={[
        ...(allFit ? [] : [cycleItem(chooser, [...tables.keys()], chosen, choose)]),
        { id: 'replays', label: 'Replay or review a finished game', about, onSelect: onReplays },
        { id: 'back', label: 'Back', about, onSelect: onBack },
      ]}
    >
      {shown.map((table) => (
        <Table key={table.title} table={table} width={width} />
      ))}
    </Menu>
  );
}

function Table({ table, width }: { readonly table: RecordTable; readonly width: number }): ReactElement {
  const theme = useTheme();
  const isNarrow = width < MIN_WIDE;
  const row = (style: Style, [label, ...figures]: readonly string[], labelStyle: Style = style): ReactElement => (
    <Row key={label}>
      <Cell {...labelStyle} width={isNarrow ? 7 : 18}>
        {label}
      </Cell>
      {keyed(figures).map(([key, figure]) => (
        <Cell key={key} {...style} width={isNarrow ? 7 : Math.min(11, Math.floor((width - 18) / 5))} align="right">
          {figure}
        </Cell>
      ))}
    </Row>
  );
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={1}>
      {isNarrow && <Cell {...theme.accent}>{table.title}</Cell>}
      {row(theme.muted, [isNarrow ? '' : table.title, ...table.headings], theme.accent)}
      {table.rows.map((cells) => row(theme.text, cells))}
    </Box>
  );
}
