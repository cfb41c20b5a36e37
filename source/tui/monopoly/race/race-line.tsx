import type { ReactElement } from 'react';
import { maxBy, packRows, sum } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { seatColor } from '../../theme.ts';
import type { Race } from './race.ts';

/** A piece of the line that says who is winning: a player's place, or words such as "3 rounds left". */
interface Part {
  readonly text: string;
  readonly seat?: number;
}

const GAP = 2;
const MIN_HEIGHT_FOR_REMAINING = 6;

/** Splits a race into rows for a panel. Players go by their names if that takes no more rows than their letters do. */
export function raceRows({ figure, standings, remaining }: Race, { width, height }: BoxSize): Part[][] {
  const rowsWith = (who: 'name' | 'letter', space: string, ending: string = remaining): Part[][] => {
    const places = standings.map((one) => ({ seat: one.seat, text: `${one.rank}.${space}${one[who]} ${one.text}` }));
    const parts = [{ text: figure }, ...places, ...(ending === '' ? [] : [{ text: ending }])];
    return packRows<Part>(parts, (row) => sum(row, ({ text }) => widthOf(text) + GAP) - GAP <= width);
  };
  const versions = [rowsWith('name', ' '), rowsWith('letter', ' '), rowsWith('letter', '')];
  // The header gives the round and the limit too, so a low panel does not spend a row on how many are left.
  if (height < MIN_HEIGHT_FOR_REMAINING) versions.push(rowsWith('letter', '', ''));
  return maxBy(versions, ({ length }) => -length) ?? [];
}

/** Renders who is winning in a row or two of text, for windows that have no room for a chart. */
export function RaceLine({ rows }: { readonly rows: readonly (readonly Part[])[] }): ReactElement {
  const theme = useTheme();
  return (
    <>
      {keyed(rows).map(([rowKey, row]) => (
        <Row key={rowKey} gap={GAP}>
          {keyed(row).map(([key, { text, seat }]) => (
            <Cell key={key} {...(seat === undefined ? theme.accent : { color: seatColor(theme, seat), bold: true })}>
              {text}
            </Cell>
          ))}
        </Row>
      ))}
    </>
  );
}
