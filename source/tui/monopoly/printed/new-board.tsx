import { Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { at } from '../../../core/lists.ts';
import type { Board } from '../../../games/monopoly/board/board.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { labelsOf } from '../../../games/monopoly/text/labels.ts';
import type { Capabilities } from '../../../terminal/capabilities.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { renderToLines } from '../../../terminal/output/render-to-lines.tsx';
import { BigText } from '../../components/text/big-text.tsx';
import { tagOf } from '../tiles/tile-content.ts';
import { PrintedRing, printedRingSize, usePrintedTheme } from './printed-ring.tsx';

/** The maximum combined width of the left and right columns of squares on a printed board. */
const SIDES_WIDTH = 42;

/** Renders a board before play begins, with its title and starting cash in the middle. */
function NewBoard({ board }: { readonly board: Board }): ReactElement {
  const { title, cash, rules, squares } = board;
  const theme = usePrintedTheme();
  const { columns } = useContext(TerminalContext).size;
  const labels = labelsOf(squares);
  const tiles = squares.map((square) => ({
    square,
    label: at(labels, square.index),
    ...tagOf({ rules, squares, players: [], pot: 0 }, square, theme, []),
  }));
  return (
    <PrintedRing tiles={tiles}>
      <BigText {...theme.accent} width={columns - SIDES_WIDTH} height={3}>
        {title ?? 'Your board'}
      </BigText>
      <Text {...theme.text}>{`${money(board, cash)} to start`}</Text>
    </PrintedRing>
  );
}

/** Returns the printable lines of a picture of a board, or a one-line notice if the terminal is too narrow for it. */
export function ringLines(board: Board, capabilities: Capabilities, columns: number): string[] {
  const size = printedRingSize(board.squares.length, columns || undefined);
  if (columns > 0 && size.columns > columns)
    return [`The ring is drawn in a window of ${size.columns} columns or more.`];
  return renderToLines(<NewBoard board={board} />, size, capabilities, true);
}
