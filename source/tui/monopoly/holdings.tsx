import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { sum } from '../../core/lists.ts';
import { formatCount } from '../../core/text.ts';
import { widthOf } from '../../core/width.ts';
import { deedsOf, worthOf } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { currentRent, describeHolding } from '../../games/monopoly/text/describe.ts';
import { Pager } from '../components/controls/pager.tsx';
import { Cell } from '../components/layout/cell.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { Row } from '../components/layout/row.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { type Style, seatColor } from '../theme.ts';
import { DeedLabel } from './cards/deed-label.tsx';
import { PlayerChip } from './player-chip.tsx';

/** Renders the holdings page: each player's deeds, with their current rents and what they have earned. */
export function Holdings({ table, onClose }: { readonly table: Table; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = Math.min(76, pageWidth(useViewport().columns));
  const owned = table.players.flatMap((_player, seat) => deedsOf(table, seat));
  const earnedBy = (deeds: readonly BuyableSquare[]): number => sum(deeds, ({ earned }) => earned);
  const amounts = [money(table, earnedBy(owned)), ...owned.map((deed) => currentRent(table, deed))];
  const amountWidth = 1 + Math.max(...amounts.map(widthOf));
  const row = (name: ReactNode, style: Style, state: string, rent: string, earned: string): ReactElement => (
    <Box width={width} paddingLeft={width < 56 ? 0 : 4}>
      {name}
      {width >= 56 && (
        <Cell {...style} width={10} align="right">
          {state}
        </Cell>
      )}
      <Cell {...style} width={Math.max(9, amountWidth)} align="right">
        {rent}
      </Cell>
      <Cell {...style} width={Math.max(8, amountWidth)} align="right">
        {earned}
      </Cell>
    </Box>
  );
  const label = (text: string, style: Style): ReactElement => (
    <Cell {...style} width="fill">
      {text}
    </Cell>
  );

  const rows = table.players.flatMap((player, seat) => {
    const deeds = deedsOf(table, seat);
    const facts = [
      player.bankrupt ? 'out' : `${money(table, player.cash)} · worth ${money(table, worthOf(table, seat))}`,
      ...(player.jailCards.length > 0 ? [formatCount(player.jailCards.length, 'jail card')] : []),
    ];
    const total = { ...theme.text, bold: true };
    return [
      <Row key="player" width={width} gap={1} backgroundColor={theme.backgrounds.panel}>
        <PlayerChip table={table} seat={seat} />
        {label(`${player.name}, ${player.piece}`, { color: seatColor(theme, seat), bold: true })}
        <Cell {...theme.text}>{facts.join(' · ')}</Cell>
      </Row>,
      deeds.length === 0
        ? row(label('No deeds', theme.muted), theme.muted, '', '', '')
        : row(label(formatCount(deeds.length, 'deed'), theme.muted), theme.muted, '', 'Rent', 'Earned'),
      ...deeds.map((deed) =>
        row(
          <DeedLabel table={table} deed={deed} style={theme.text} nameWidth={width < 70 ? 13 : undefined} />,
          theme.text,
          describeHolding(deed),
          currentRent(table, deed),
          money(table, deed.earned),
        ),
      ),
      ...(deeds.length > 1 ? [row(label('In all', total), total, '', '', money(table, earnedBy(deeds)))] : []),
      null,
    ];
  });
  return <Pager title="Holdings" rows={rows} onClose={onClose} />;
}
