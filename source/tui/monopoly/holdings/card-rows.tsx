import type { ReactElement, ReactNode } from 'react';
import { range } from '../../../core/lists.ts';
import { capitalize } from '../../../core/text.ts';
import { clip, pad } from '../../../core/width.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { currentRent, describeHolding, nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { filledStyle, type Theme } from '../../theme.ts';
import { groupBySet } from '../board/deed-sets.ts';
import { oneLineName } from '../board/short-names.ts';
import { squareColor } from '../board/square-style.ts';

const CARD = { width: 15, height: 4 };

/** Returns the rows that draw one owner's deeds as small cards, with a blank row around each line of cards. */
export function cardRows(table: Table, owner: number | null, width: number, theme: Theme): ReactNode[] {
  const deeds = groupBySet(deedsOf(table, owner)).flat();
  const perLine = Math.floor((width + 1) / (CARD.width + 1));
  const lines = range(Math.ceil(deeds.length / perLine)).map((line) =>
    deeds.slice(line * perLine, (line + 1) * perLine),
  );
  const cardRow = (deed: BuyableSquare, row: number): ReactElement => {
    const backgroundColor = theme.backgrounds[deed.mortgaged ? 'fadedTile' : 'paper'];
    const style = row === 0 ? filledStyle(theme, squareColor(theme, deed)) : { ...theme.onPaper.text, backgroundColor };
    return (
      <Cell key={deed.index} {...style} width={CARD.width + 1}>
        {pad(clip(` ${textsOf(table, deed)[row] ?? ''}`, CARD.width), CARD.width)}
      </Cell>
    );
  };
  const rowsOf = (line: readonly BuyableSquare[]): ReactNode[] =>
    range(CARD.height).map((row) => line.map((deed) => cardRow(deed, row)));
  return [null, ...lines.flatMap((line) => [...rowsOf(line), null])];
}

function textsOf(table: Table, deed: BuyableSquare): string[] {
  const name = oneLineName(table, deed.index, CARD.width - 2);
  if (deed.owner === null) return [name, nameOfSet(deed), `Price ${money(table, deed.price)}`];
  return [
    name,
    deed.houses > 0 ? capitalize(describeHolding(deed)) : nameOfSet(deed),
    deed.mortgaged ? 'Mortgaged' : `Rent ${currentRent(table, deed)}`,
    `Earned ${money(table, deed.earned)}`,
  ];
}
