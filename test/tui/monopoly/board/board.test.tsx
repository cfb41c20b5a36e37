import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range, sum } from '../../../../source/core/lists.ts';
import { labelOf } from '../../../../source/games/monopoly/text/labels.ts';
import { FullScreen } from '../../../../source/tui/components/layout/full-screen.tsx';
import { DeedCard } from '../../../../source/tui/monopoly/cards/deed-card.tsx';
import { Die } from '../../../../source/tui/monopoly/center/die.tsx';
import { layOutTable } from '../../../../source/tui/monopoly/layout.ts';
import { SetProgress } from '../../../../source/tui/monopoly/panel/set-progress.tsx';
import { lettersOf } from '../../../../source/tui/monopoly/player-chip.tsx';
import { RowTile } from '../../../../source/tui/monopoly/tiles/row-tile.tsx';
import { SideTile } from '../../../../source/tui/monopoly/tiles/side-tile.tsx';
import { tagOf } from '../../../../source/tui/monopoly/tiles/tile-content.ts';
import { themeFor } from '../../../../source/tui/theme.ts';
import { ring } from '../../../support/monopoly-boards.ts';
import { classic, owned, quick } from '../../../support/monopoly-scenes.ts';
import { abilitiesWith, Wired } from '../../../terminal/support.ts';
import { atTable, gameOf, LARGE, SMALL, USUAL } from '../../support.tsx';

const RING_SIZES = range(13).map((step) => 12 + 4 * step);

/** The rows that a component draws, without their margins. */
function rowsOf(element) {
  const { lastFrame, unmount } = render(element);
  onTestFinished(unmount);
  return stripVTControlCharacters(lastFrame())
    .split('\n')
    .map((row) => row.trim().replace(/ +/g, ' '));
}

function tileOf(settings, index) {
  const { table } = classic(settings).view;
  const square = table.squares[index];
  return {
    square,
    label: labelOf(table, index),
    ...tagOf(table, square, themeFor(abilitiesWith('true')), lettersOf(table)),
  };
}

test.each([
  ['its price', {}, 24, ['$240', 'Illinois', 'Avenue', ''], '$240 Illinois'],
  ['its owner and rent', { deeds: owned(1, [24]) }, 24, ['J $20', 'Illinois', 'Avenue', ''], 'J $20 Illinois'],
  [
    'the rent of a whole set',
    { deeds: owned(1, [21, 23, 24]) },
    24,
    ['J $40', 'Illinois', 'Avenue', ''],
    'J $40 Illinois',
  ],
  [
    'houses',
    { deeds: owned(1, [21, 23, 24], { houses: 3 }) },
    24,
    ['J $750', 'Illinois', 'Avenue', '▲ ▲ ▲'],
    'J $750 Illinois ▲3',
  ],
  [
    'a hotel',
    { deeds: owned(1, [21, 23, 24], { houses: 5 }) },
    24,
    ['J $1,100', 'Illinois', 'Avenue', 'HOTEL'],
    'J$1100 Illinois ■H',
  ],
  [
    'a mortgage',
    { deeds: owned(0, [24], { mortgaged: true }) },
    24,
    ['A mortg.', 'Illinois', 'Avenue', ''],
    'A mtg Illinois',
  ],
  ["a utility's multiple", { deeds: owned(0, [12, 28]) }, 28, ['A 10x', 'Water', 'Works', '≈≈≈≈≈≈≈≈'], 'A 10x Water ≈'],
  [
    'no rent while its owner is in jail under that house rule',
    { options: { 'house-rules': 'no-jail-rent' }, seats: { 1: { jailed: true, position: 10 } }, deeds: owned(1, [24]) },
    24,
    ['J $0', 'Illinois', 'Avenue', ''],
    'J $0 Illinois',
  ],
])('a tile shows %s', (_what, settings, index, rows, side) => {
  const tile = tileOf(settings, index);
  expect(rowsOf(<RowTile tile={tile} width={10} height={4} isTop />)).toEqual(rows);
  expect(rowsOf(<SideTile tile={tile} width={19} height={1} isLeft isLast={false} />)[0]).toBe(side);
});

test.each(range(6).map((face) => face + 1))('a die shows %i pips', (value) => {
  expect(
    rowsOf(<Die value={value} size="small" />)
      .join('')
      .match(/●/g),
  ).toHaveLength(value);
  expect(
    rowsOf(<Die value={value} size="large" />)
      .join('')
      .match(/██/g),
  ).toHaveLength(value);
});

test('a deed card has every rent, and who holds it', () => {
  const { table } = classic({ deeds: owned(1, [37, 39], { houses: 2 }) }).view;
  expect(rowsOf(<DeedCard table={table} deed={table.squares[39]} width={26} height={12} />)).toEqual([
    'DARK BLUE SET',
    'Boardwalk',
    'Rent $50',
    'Whole set $100',
    '▲ $200',
    '▲▲ $600',
    '▲▲▲ $1,400',
    '▲▲▲▲ $1,700',
    'Hotel $2,000',
    'Each house $200',
    'Mortgage $200',
    'Rent $600 · John',
  ]);
});

test("a player's deeds are a labelled mark for each, or else a count with a house for each whole set", () => {
  const { squares } = classic({ deeds: owned(0, [1, 3, 6, 8, 39, 5]) }).view.table;
  const drawn = (width) =>
    rowsOf(
      <Box>
        <SetProgress squares={squares} seat={0} width={width} />
      </Box>,
    )[0];
  expect([drawn(44), drawn(11)]).toEqual([expect.stringMatching(/^Deeds .*╪··· ··$/), '6 deeds ▲']);
});

test('any board, for any players, fills any window that is large enough', () => {
  const windows = range(60).flatMap((across) =>
    range(26).map((down) => ({ width: 44 + 3 * across, height: 12 + 2 * down })),
  );
  const faults = RING_SIZES.flatMap((squares) =>
    [2, 8].flatMap((players) =>
      windows
        .filter(({ width, height }) => {
          if (!(width >= 84 || (width >= 60 && height >= 18) || height >= 28)) return false;
          const { kind, ring, strip, center, panel } = layOutTable(squares, players, { width, height });
          const board = ring
            ? ring.topHeight + sum(ring.heights, Number) + ring.bottomHeight
            : strip.height + center.height;
          const isBelow = kind === 'below' || kind === 'stacked';
          const fills =
            board + (isBelow ? panel.height : 0) === height && (!ring || sum(ring.widths, Number) === width);
          return !(fills && center.width >= 32 && center.height >= 9 && panel.height >= 3);
        })
        .map((window) => ({ squares, players, ...window })),
    ),
  );
  expect(faults.slice(0, 5)).toEqual([]);
});

describe.each([SMALL, USUAL, { columns: 120, rows: 30 }, LARGE])('at $columns x $rows', (size) => {
  const open = async (scene, colors) => {
    const screen = new Wired(<FullScreen>{gameOf(scene).app}</FullScreen>, { size, colors });
    await screen.settled();
    return screen;
  };

  test.each(['true', 'none'])('eight pieces show on any one square, with colours %s', async (colors) => {
    const names = [...'QXZJKVYU'];
    for (const position of [0, 3, 10, 13, 20, 27, 30, 39]) {
      const seats = Object.fromEntries(names.map((name, seat) => [seat, { name, position }]));
      const screen = await open(classic({ players: 8, seats }), colors);
      // Each letter is also in the list of players, as a chip and as a name, and in the standings.
      for (const name of names.slice(1))
        expect(
          screen.text.match(new RegExp(`${name}(?![A-Z ]{0,6} SET|[a-z])`, 'g')),
          `${name} on ${position}:\n${screen.text}`,
        ).toHaveLength(4);
      screen.driver.close();
    }
  });

  test.each([12, 24, 40])(
    'the ring of %i squares is drawn in whole lines where there is no colour',
    async (squares) => {
      const { lines } = await open(quick({ players: 5, files: { 'squares.txt': ring(squares) } }), 'none');
      const rows = lines.slice(0, lines.findIndex((row) => row.startsWith('└')) + 1);
      expect(rows.length).toBeGreaterThan(14);
      for (const row of rows) expect(row).toMatch(new RegExp(`^[┌├│└].{${size.columns - 2}}[┐┤│┘]$`));
    },
  );
});

test("the jackpot, the bank's buildings and all the house rules show at 80 x 24", () => {
  const rules = ['jackpot', 'no-auctions', 'double-go', 'no-jail-rent', 'dealt-deeds'];
  const deeds = { ...owned(0, [1, 3], { houses: 5 }), ...owned(1, [37, 39], { houses: 2 }) };
  const { words } = atTable(
    classic({ players: 8, options: { 'house-rules': rules.join() }, table: { pot: 375 }, deeds }),
  );
  expect(words).toContain('Bank ▲28 ■10 · jackpot $375, no auctions, double go, no jail rent, dealt deeds');
});
