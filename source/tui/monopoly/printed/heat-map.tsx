import { Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import type { MonopolyView, Table } from '../../../games/monopoly/model/table.ts';
import { labelOf } from '../../../games/monopoly/text/labels.ts';
import type { Capabilities } from '../../../terminal/capabilities.ts';
import { renderToLines } from '../../../terminal/output/render-to-lines.tsx';
import type { TileContent } from '../tiles/tile-content.ts';
import { PrintedRing, printedRingSize, usePrintedTheme } from './printed-ring.tsx';

const SHADES = [
  { letter: '░', hue: 'cyan' },
  { letter: '▒', hue: 'green' },
  { letter: '▓', hue: 'orange' },
  { letter: '█', hue: 'red' },
] as const;

/** Renders the board as a heat map, with each square labelled and shaded by its share of all landings. */
function HeatMap({ table, shares }: { readonly table: Table; readonly shares: readonly number[] }): ReactElement {
  const theme = usePrintedTheme();
  const ranked = shares.toSorted((a, b) => a - b);
  const tiles = table.squares.map((square): TileContent => {
    const share = at(shares, square.index);
    const { letter, hue } = at(SHADES, Math.floor((ranked.indexOf(share) * SHADES.length) / ranked.length));
    return {
      square,
      letter,
      label: labelOf(table, square.index),
      figure: (100 * share).toFixed(1),
      color: theme.hues[hue],
    };
  });
  return (
    <PrintedRing tiles={tiles}>
      <Text {...theme.text} bold>
        Share of landings, in per cent
      </Text>
      <Text {...theme.muted}>
        {'fewest '}
        {SHADES.map(({ letter, hue }) => (
          <Text key={letter} color={theme.hues[hue]}>
            {letter.repeat(2)}
          </Text>
        ))}
        {' most'}
      </Text>
    </PrintedRing>
  );
}

/** Returns the printable lines of a heat map of the board, given each square's share of all landings. */
export function heatMapLines(
  { table }: MonopolyView,
  shares: readonly number[],
  capabilities: Capabilities,
  isStyled: boolean,
): string[] {
  const size = printedRingSize(table.squares.length);
  return renderToLines(<HeatMap table={table} shares={shares} />, size, capabilities, isStyled);
}
