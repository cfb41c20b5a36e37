import type { ReactElement, ReactNode } from 'react';
import { at, clamp, maxBy, range, sum } from '../../../core/lists.ts';
import { formatCount } from '../../../core/text.ts';
import { firstThatFits } from '../../../core/width.ts';
import { deedsOf, worthOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Pager } from '../../components/controls/pager.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { pageHeight, pageWidth } from '../../components/layout/page.tsx';
import { Row } from '../../components/layout/row.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';
import { seatColor } from '../../theme.ts';
import { PlayerChip } from '../player-chip.tsx';
import { cardRows } from './card-rows.tsx';
import { listRows } from './list-rows.tsx';

const MIN_LIST_WIDTH = 36;
const GAP = 2;

/** Renders the holdings page: each player's deeds and the bank's, as cards if they all fit, and otherwise as lists. */
export function Holdings({ table, onClose }: { readonly table: Table; onClose(): void }): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const width = pageWidth(columns);
  const owners = [...table.players.keys(), ...(deedsOf(table, null).length > 0 ? [null] : [])];
  const heading = (owner: number | null, room: number): ReactElement => (
    <OwnerHeading key="owner" table={table} owner={owner} width={room} />
  );
  const asCards = owners.flatMap((owner) => [heading(owner, width), ...cardRows(table, owner, width, theme)]);

  const count = clamp(Math.floor((width + GAP) / (MIN_LIST_WIDTH + GAP)), 1, table.players.length);
  const listWidth = Math.floor((width + GAP) / count) - GAP;
  const sideBySide = (lists: readonly ReactNode[][]): ReactNode[] =>
    range(Math.max(...lists.map(({ length }) => length))).map((y) =>
      keyed(lists).map(([key, list]) => (
        <Row key={key} width={listWidth} marginLeft={key === 0 ? 0 : GAP}>
          {list[y]}
        </Row>
      )),
    );
  const lists = range(count).map((): ReactNode[] => []);
  for (const seat of table.players.keys()) {
    const shortest = maxBy(lists, ({ length }) => -length);
    shortest?.push(heading(seat, listWidth), ...listRows(table, seat, listWidth, theme), null);
  }
  const unsold = listRows(table, null, listWidth, theme);
  const perColumn = Math.ceil(unsold.length / count);
  const forSale = sideBySide(range(count).map((column) => unsold.slice(column * perColumn, (column + 1) * perColumn)));
  const asLists = [...sideBySide(lists), ...(unsold.length === 0 ? [] : [heading(null, width), ...forSale])];
  return <Pager title="Holdings" rows={asCards.length <= pageHeight(rows) ? asCards : asLists} onClose={onClose} />;
}

interface HeadingProps {
  readonly table: Table;
  /** The seat whose deeds follow the heading, or null for the bank. */
  readonly owner: number | null;
  readonly width: number;
}

function OwnerHeading({ table, owner, width }: HeadingProps): ReactElement {
  const theme = useTheme();
  const name = owner === null ? 'For sale' : partyName(table, owner);
  return (
    <Row width={width} gap={1} backgroundColor={theme.backgrounds.panel}>
      {owner !== null && <PlayerChip table={table} seat={owner} />}
      <Cell {...(owner === null ? theme.text : { color: seatColor(theme, owner) })} bold width="fill">
        {name}
      </Cell>
      {owner !== null && <Cell {...theme.text}>{firstThatFits(factsOf(table, owner), width - 13)}</Cell>}
    </Row>
  );
}

/** Returns the wordings of a player's figures, longest first. */
function factsOf(table: Table, seat: number): string[] {
  const { bankrupt, cash, jailCards } = at(table.players, seat);
  if (bankrupt) return ['out'];
  const facts = [
    money(table, cash),
    `worth ${money(table, worthOf(table, seat))}`,
    ...(jailCards.length > 0 ? [formatCount(jailCards.length, 'jail card')] : []),
    `earned ${money(
      table,
      sum(deedsOf(table, seat), ({ earned }) => earned),
    )}`,
  ];
  return facts.map((_fact, dropped) => facts.slice(0, facts.length - dropped).join(' · '));
}
