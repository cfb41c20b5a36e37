import { type ReactElement, useMemo } from 'react';
import { Pager } from '../components/controls/pager.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { textRows } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { type LogWithPlayers, wholeLog } from './log-lines.ts';

interface Props {
  readonly title?: string;
  /** Stands above the log, which then opens at its start. */
  readonly warning?: string;
  readonly snapshot: LogWithPlayers;
  onClose(): void;
}

/** A game's whole log, in full sentences. */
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
