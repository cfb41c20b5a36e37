import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fact } from '../../../core/game/outcome.ts';
import { widthOf, wrap } from '../../../core/width.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';

/** The narrowest column of text that may stand beside the labels. A narrower one goes below each label instead. */
const MIN_TEXT_WIDTH = 22;

interface Props extends BoxSize {
  /** Lines of text to go above the facts, such as a daily deal's result to share. */
  readonly lead: readonly string[];
  readonly facts: readonly Fact[];
}

/** Renders a panel with as many facts about a finished game as fit whole. */
export function FactList({ lead, facts, width, height }: Props): ReactElement | null {
  const theme = useTheme();
  const inside = width - 2;
  const labelWidth = Math.max(0, ...facts.map(({ label }) => widthOf(label) + 2));
  const indent = inside - labelWidth >= MIN_TEXT_WIDTH ? labelWidth : 0;
  const rowsOf = ({ label, text }: Fact): Fact[] => {
    const lines = wrap(text, inside - indent);
    return (indent === 0 ? ['', ...lines] : lines).map((line, row) => ({ label: row === 0 ? label : '', text: line }));
  };
  const leadRows = lead.flatMap((text) => wrap(text, inside)).slice(0, height);
  const rows: Fact[] = [];
  for (const more of facts.map(rowsOf)) if (leadRows.length + rows.length + more.length <= height) rows.push(...more);
  if (leadRows.length + rows.length === 0) return null;
  return (
    <Box width={width} flexDirection="column" flexShrink={0} paddingX={1} backgroundColor={theme.backgrounds.panel}>
      {keyed(leadRows).map(([key, text]) => (
        <Row key={key}>
          <Cell {...theme.text}>{text}</Cell>
        </Row>
      ))}
      {keyed(rows).map(([key, { label, text }]) => (
        <Row key={key}>
          <Cell {...theme.accent} width={indent || undefined}>
            {label}
          </Cell>
          <Cell {...theme.text}>{text}</Cell>
        </Row>
      ))}
    </Box>
  );
}
