import { type ReactElement, useMemo } from 'react';
import { Pager } from '../../components/controls/pager.tsx';
import { pageWidth } from '../../components/layout/page.tsx';
import { textRows } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { type LogWithPlayers, wholeLog } from './log-lines.ts';

interface Props {
  readonly title?: string;
  /** A warning to show above the log. With a warning, the log opens at its start instead of its end. */
  readonly warning?: string;
  readonly snapshot: LogWithPlayers;
  onClose(): void;
}

/** Renders a game's whole log as a scrollable page. */
export function LogPage({ title = 'Log', warning, snapshot, onClose }: Props): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const rows = useMemo(
    () => [
      ...(warning === undefined ? [] : [...textRows(warning, width, theme.warning), null]),
      ...wholeLog(snapshot, width),
    ],
    [warning, snapshot, width, theme],
  );
  return <Pager title={title} rows={rows} startsAtEnd={warning === undefined} onClose={onClose} />;
}
