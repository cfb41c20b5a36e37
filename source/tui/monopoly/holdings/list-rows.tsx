import type { ReactNode } from 'react';
import { formatCount } from '../../../core/text.ts';
import { widthOf } from '../../../core/width.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { currentRent, nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { keyed } from '../../react-keys.ts';
import type { Style, Theme } from '../../theme.ts';
import { groupBySet } from '../board/deed-sets.ts';
import { DeedLabel } from '../cards/deed-label.tsx';

const MIN_FIGURE_WIDTH = 7;
const MIN_NAME_WIDTH = 6;

/** Returns the rows of a list of one owner's deeds, with their rents and earnings, or with the bank's prices. */
export function listRows(table: Table, owner: number | null, width: number, theme: Theme): ReactNode[] {
  const deeds = groupBySet(deedsOf(table, owner)).flat();
  const figuresOf = (deed: BuyableSquare): string[] =>
    owner === null
      ? [money(table, deed.price)]
      : [deed.mortgaged ? 'mtg' : currentRent(table, deed).replace(' roll', ''), money(table, deed.earned)];
  const figureWidth = Math.max(MIN_FIGURE_WIDTH, ...deeds.flatMap(figuresOf).map((figure) => widthOf(figure) + 1));
  const columns = (figures: readonly string[], style: Style): ReactNode =>
    keyed(figures).map(([key, figure]) => (
      <Cell key={key} {...style} width={figureWidth} align="right">
        {figure}
      </Cell>
    ));
  const titles = deeds.length === 0 ? [] : ['Rent', 'Earned'];
  const row = (deed: BuyableSquare): ReactNode => {
    const buildings = deed.houses === HOTEL ? 'hotel' : '▲'.repeat(deed.houses);
    const room = width - figuresOf(deed).length * figureWidth - 4 - buildings.length;
    // Without a colour to show it, a street's set is named even at the cost of shortening the street's name.
    const roomBesideSet = room - widthOf(`, ${nameOfSet(deed)}`);
    const hasColor =
      deed instanceof PropertySquare && roomBesideSet >= (theme.isPainted ? widthOf(deed.name) : MIN_NAME_WIDTH);
    return (
      <>
        <DeedLabel {...{ table, deed, hasColor }} style={theme.text} nameWidth={hasColor ? roomBesideSet : room} />
        <Cell {...(deed.houses === HOTEL ? theme.warning : theme.good)}>{buildings}</Cell>
        {columns(figuresOf(deed), theme.text)}
      </>
    );
  };
  const heading = (
    <>
      <Cell {...theme.muted} width="fill">
        {deeds.length === 0 ? 'No deeds' : formatCount(deeds.length, 'deed')}
      </Cell>
      {columns(titles, theme.muted)}
    </>
  );
  return owner === null ? deeds.map(row) : [heading, ...deeds.map(row)];
}
