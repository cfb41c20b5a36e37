import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { sum } from '../../core/lists.ts';
import type { RecordsPage } from '../../lobby/protocol/archive.ts';
import { PUZZLES_TITLE, type RecordSheet, recordSheets } from '../../lobby/protocol/record-sheets.ts';
import { Menu } from '../components/controls/menu.tsx';
import { cycleItem } from '../components/controls/menu-item.ts';
import { Cell } from '../components/layout/cell.tsx';
import { pageHeight, pageWidth } from '../components/layout/page.tsx';
import { Row } from '../components/layout/row.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { keyed } from '../react-keys.ts';
import type { Style } from '../theme.ts';

/** The number of rows that the statistics screen needs below its figures, for its menu and a description. */
const MENU_ROWS = 5;
/** On a page narrower than this many columns, the title of a section of players' statistics needs its own row. */
const MIN_WIDE = 58;
const ABOUT_BOTS = 'A game counts under its strongest bot.';
const ABOUT_PAR = 'One that was helped by undo, a hint or a known deal is not compared with par.';

interface Props {
  readonly records: RecordsPage;
  onReplays(): void;
  onBack(): void;
}

/** Renders the records of every rule set that has been played, or one rule set at a time if they do not all fit. */
export function RecordsScreen({ records, onReplays, onBack }: Props): ReactElement {
  const { columns, rows } = useViewport();
  const [chosen, choose] = useState(0);
  const sheets = recordSheets(records);
  const about = sheets.some(({ title }) => title === PUZZLES_TITLE) ? `${ABOUT_BOTS} ${ABOUT_PAR}` : ABOUT_BOTS;
  const width = pageWidth(columns);
  const allFit = sum(sheets, (sheet) => sheet.rows.length + (width < MIN_WIDE ? 3 : 2)) + MENU_ROWS <= pageHeight(rows);
  const shown = allFit ? sheets : sheets.slice(chosen, chosen + 1);
  const chooser = { id: 'sheet', label: 'Show', value: shown[0]?.title, about };
  return (
    <Menu
      title="Records"
      keys={{ back: onBack }}
      items={[
        ...(allFit ? [] : [cycleItem(chooser, [...sheets.keys()], chosen, choose)]),
        { id: 'replays', label: 'Replay or review a finished game', about, onSelect: onReplays },
        { id: 'back', label: 'Back', about, onSelect: onBack },
      ]}
    >
      {shown.map((sheet) => (
        <Sheet key={sheet.title} sheet={sheet} width={width} />
      ))}
    </Menu>
  );
}

function Sheet({ sheet, width }: { readonly sheet: RecordSheet; readonly width: number }): ReactElement {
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
      {isNarrow && <Cell {...theme.accent}>{sheet.title}</Cell>}
      {row(theme.muted, [isNarrow ? '' : sheet.title, ...sheet.headings], theme.accent)}
      {sheet.rows.map((cells) => row(theme.text, cells))}
    </Box>
  );
}
