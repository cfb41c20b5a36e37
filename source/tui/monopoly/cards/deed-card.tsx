import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { clip, widthOf } from '../../../core/width.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { currentRent, nameOfSet, rentSchedule } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { squareColor } from '../board/square-style.ts';
import { Card, cardBodySize } from './card.tsx';

/** One row of a title deed card: a label and an amount. */
interface Entry {
  readonly label: string;
  /** The shorter label that is used when a deed card is laid out in two columns. */
  readonly short: string;
  readonly figure: string;
  readonly role?: 'good' | 'warning' | 'muted';
  /** Whether the row shows the rent that the deed currently charges. */
  readonly isCurrent?: boolean;
}

interface Props extends BoxSize {
  readonly table: Table;
  readonly deed: BuyableSquare;
}

/** Renders a title deed card with its owner and rents, marking the current rent. With few rows, it uses two columns. */
export const DeedCard = memo(function DeedCard({ table, deed, ...size }: Props): ReactElement {
  const theme = useTheme();
  const body = cardBodySize(size);
  const all = entriesOf(table, deed);
  const isInColumns = body.height < all.length - 1;
  const entries = all.slice(0, isInColumns ? 2 * body.height : body.height);
  const gap = Number(body.height >= 2 * entries.length);
  const width = isInColumns ? Math.floor((body.width - 1) / 2) : body.width;
  const hasSigns = entries.every(({ short, figure }) => short.length + widthOf(figure) < width);
  const { before, after } = table.rules.currency;
  return (
    <Card
      {...size}
      color={squareColor(theme, deed)}
      caption={deed instanceof PropertySquare ? `${nameOfSet(deed)} set` : nameOfSet(deed)}
      title={deed.name}
      footer={
        <Text {...theme.onPaper.text} bold wrap="truncate">
          {statusOf(table, deed)}
        </Text>
      }
    >
      <Box
        flexDirection="column"
        flexWrap="wrap"
        columnGap={1}
        rowGap={gap}
        height={Math.min(entries.length * (1 + gap) - gap, body.height)}
      >
        {keyed(entries).map(([key, { label, short, figure, role, isCurrent }]) => (
          <EntryRow
            key={key}
            {...{ width, role, isCurrent }}
            label={isInColumns ? short : label}
            figure={hasSigns ? figure : figure.replace(before + after, '').replaceAll(',', '')}
          />
        ))}
      </Box>
    </Card>
  );
});

const EntryRow = memo(function EntryRow(props: Omit<Entry, 'short'> & { readonly width: number }): ReactElement {
  const { label, figure, role, isCurrent = false, width } = props;
  const { onPaper, backgrounds, isPainted } = useTheme();
  return (
    <Row width={width} justifyContent="space-between" backgroundColor={backgrounds[isCurrent ? 'focus' : 'paper']}>
      <Text {...onPaper[role ?? 'text']}>{clip(label, width - widthOf(figure) - 1)}</Text>
      <Text {...onPaper[role === 'muted' ? role : 'text']} bold={isCurrent} inverse={isCurrent && !isPainted}>
        {figure}
      </Text>
    </Row>
  );
});

function entriesOf(table: Table, deed: BuyableSquare): Entry[] {
  const { rules, squares } = table;
  const { rents, timesRoll } = rentSchedule(deed, rules);
  const held = deed.owner === null || deed.mortgaged ? 0 : deed.ownedInSet(squares, deed.owner);
  const mortgage: Entry[] = rules.dealing
    ? [{ label: 'Mortgage', short: 'Mortg.', figure: money(table, deed.mortgageValue), role: 'muted' }]
    : [];
  if (!(deed instanceof PropertySquare)) {
    const steps = rents.map((rent, place) => ({
      label: rents.length === 1 ? 'Rent' : `Rent with ${place + 1}`,
      short: `Own ${place + 1}`,
      figure: timesRoll ? `${rent}x roll` : money(table, rent),
      isCurrent: place === Math.min(held, rents.length) - 1,
    }));
    return [...steps, ...mortgage];
  }
  const isDoubled = rules.colorSets && held === deed.set.length && deed.houses === 0;
  const steps = deed.levels.flatMap((houses): Entry[] => {
    const rent = at(deed.rents, houses);
    const figure = money(table, rent);
    const isCurrent = held > 0 && houses === deed.houses && !isDoubled;
    if (houses === HOTEL) return [{ label: 'Hotel', short: 'Hotel', figure, role: 'warning', isCurrent }];
    if (houses > 0) return [{ label: '▲'.repeat(houses), short: '▲'.repeat(houses), figure, role: 'good', isCurrent }];
    const whole = { label: 'Whole set', short: 'Set', figure: money(table, 2 * rent), isCurrent: isDoubled };
    return [{ label: 'Rent', short: 'Rent', figure, isCurrent }, ...(rules.colorSets ? [whole] : [])];
  });
  return [
    ...steps,
    { label: 'Each house', short: 'House', figure: money(table, deed.houseCost), role: 'muted' },
    ...mortgage,
  ];
}

function statusOf(table: Table, deed: BuyableSquare): string {
  const phase = phaseOf(table);
  if (phase.kind === 'auction' && phase.square === deed.index)
    return phase.leader === null
      ? 'Auction: no bid yet'
      : `${money(table, phase.bid)} by ${partyName(table, phase.leader)}`;
  if (deed.owner === null) return `For sale · ${money(table, deed.price)}`;
  return `${deed.mortgaged ? 'Mortgaged' : `Rent ${currentRent(table, deed)}`} · ${partyName(table, deed.owner)}`;
}
