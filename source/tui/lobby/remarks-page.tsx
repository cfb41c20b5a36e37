import type { ReactElement } from 'react';
import { asSentence } from '../../core/text.ts';
import { Pager } from '../components/controls/pager.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { textRows } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** What is wrong or doubtful in a board's files. */
export function RemarksPage(props: { readonly remarks: readonly string[]; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const rows = props.remarks.flatMap((remark) => [...textRows(asSentence(remark), width, theme.text), null]);
  return <Pager title="Remarks on this board" rows={rows} onClose={props.onClose} />;
}
