import { expect, test } from 'vitest';
import { logOf } from '../../source/match/history.ts';
import { moneyChart } from '../../source/tui/monopoly/chart.ts';
import { columnsOf } from '../../source/tui/text/line.ts';
import { advance, matchOf } from '../support/matches.ts';

test.each([36, 58])('the chart of eight players names them all within %i columns', (width) => {
  const match = advance(matchOf('monopoly-classic', { players: 8, options: { rounds: '3' } }));
  const chart = moneyChart(match.view(null).table, logOf(match.moves, null), width, 12);
  const text = chart
    .flat()
    .map((span) => span.text)
    .join('');
  expect(chart).toHaveLength(12);
  expect(Math.max(...chart.map(columnsOf))).toBeLessThanOrEqual(width);
  for (const { name } of match.config.players) expect(text).toContain(name);
});
