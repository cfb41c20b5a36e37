import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { RivalId } from '../../../core/game/rivals.ts';
import { range } from '../../../core/lists.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Outline } from '../../components/layout/outline.tsx';
import { Row } from '../../components/layout/row.tsx';
import { BigText } from '../../components/text/big-text.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { PORTRAIT, Portrait } from '../../rivals/portrait.tsx';
import { bandStyle, seatColor } from '../../theme.ts';

const WIDTH = { min: 15, max: 34 };
/** The rows that a card can give to its large mark, most first. */
const MARK_ROWS = [9, 7, 5, 4, 3, 0];

/** What a player's card says. */
export interface SeatCard {
  readonly seat: number;
  readonly name: string;
  /** A letter or a rank, drawn large where there is room and otherwise before the name. */
  readonly mark: string;
  /** The rival whose portrait takes the place of a large mark. */
  readonly rival?: RivalId;
  /** Short facts about the player, the most important first. */
  readonly lines: readonly string[];
  /** Whether the card stands out, as a winner's does. */
  readonly isRaised: boolean;
}

interface Grid extends BoxSize {
  readonly columns: number;
  readonly markRows: number;
  readonly lineRows: number;
}

/** Renders players as a grid of cards in their colours, as large as fit. Renders nothing if the smallest do not fit. */
export function SeatCards({ cards, ...space }: BoxSize & { readonly cards: readonly SeatCard[] }): ReactElement | null {
  const grid = gridFor(cards, space);
  if (grid === undefined) return null;
  const { columns } = grid;
  return (
    <Box width={space.width} flexDirection="column" flexShrink={0} alignItems="center" gap={1}>
      {range(Math.ceil(cards.length / columns)).map((row) => (
        <Box key={row} flexShrink={0} gap={1}>
          {cards.slice(row * columns, (row + 1) * columns).map((card) => (
            <Card key={card.seat} {...{ card, grid }} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** Returns whether a number of cards fit side by side in a width. */
export function fitInRow(count: number, width: number): boolean {
  return count * (WIDTH.min + 1) - 1 <= width;
}

function gridFor(cards: readonly SeatCard[], space: BoxSize): Grid | undefined {
  const rows = Math.ceil(cards.length / Math.max(1, Math.floor((space.width + 1) / (WIDTH.min + 1))));
  const lines = Math.max(...cards.map((card) => card.lines.length));
  const shapes = [
    ...MARK_ROWS.map((markRows) => ({ markRows, lineRows: lines })),
    ...range(lines - 1).map((fewer) => ({ markRows: 0, lineRows: lines - 1 - fewer })),
  ];
  // A further row of wider cards is tried first, since it uses more of a tall space.
  const grids = shapes.flatMap((shape) =>
    [rows + 1, rows].map((count) => {
      const columns = Math.ceil(cards.length / count);
      const width = Math.min(WIDTH.max, Math.floor((space.width + 1) / columns) - 1);
      return { ...shape, columns, width, height: 1 + shape.markRows + shape.lineRows };
    }),
  );
  return grids.find(
    ({ columns, width, height }) =>
      width >= WIDTH.min &&
      (columns > 1 || !fitInRow(2, space.width) || cards.length === 1) &&
      Math.ceil(cards.length / columns) * (height + 1) - 1 <= space.height,
  );
}

function Card({ card, grid }: { readonly card: SeatCard; readonly grid: Grid }): ReactElement {
  const theme = useTheme();
  const { seat, name, mark, rival, lines, isRaised } = card;
  const { width, height, markRows, lineRows } = grid;
  const color = seatColor(theme, seat);
  const { background, ink } = bandStyle(theme, color);
  const inside = width - 2;
  return (
    <Box
      {...{ width, height }}
      flexDirection="column"
      flexShrink={0}
      backgroundColor={isRaised ? theme.backgrounds.raised : theme.backgrounds.panel}
    >
      <Outline borderColor={color} borderStyle={isRaised ? 'bold' : 'round'} borderBottom={false} />
      <Row paddingX={1} backgroundColor={background}>
        <Cell {...ink} width={inside} align="center">{` ${markRows === 0 ? `${mark} · ` : ''}${name} `}</Cell>
      </Row>
      {markRows > 0 && (
        <Box height={markRows} flexShrink={0} justifyContent="center" alignItems="center">
          {rival !== undefined && markRows >= PORTRAIT.height ? (
            <Portrait rival={rival} scale={Math.floor(Math.min(markRows / PORTRAIT.height, inside / PORTRAIT.width))} />
          ) : (
            <BigText color={color} width={inside} height={markRows > 5 ? markRows : 3}>
              {mark}
            </BigText>
          )}
        </Box>
      )}
      {keyed(lines.slice(0, lineRows)).map(([place, line]) => (
        <Row key={place} paddingX={1}>
          <Cell {...(place > 0 ? theme.muted : isRaised ? theme.accent : theme.text)} width={inside} align="center">
            {line}
          </Cell>
        </Row>
      ))}
    </Box>
  );
}
