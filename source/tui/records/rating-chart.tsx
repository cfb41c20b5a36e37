import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp, range } from '../../core/lists.ts';
import { formatChange } from '../../core/text.ts';
import { pad } from '../../core/width.ts';
import type { RuleSetSummary } from '../../records/summary.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { type Mark, Picture } from '../components/text/picture.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { EIGHTHS } from '../proportions.ts';

/** The columns to the left of the chart for its scale, and to the right for the rivals' names. */
const MARGINS = { scale: 5, rivals: 6 };

/** The columns that one game takes at most, and at least if its change is to be written under it. */
const PITCH = { max: 8, labelled: 4 };

/** The points of rating that the chart shows beyond the highest and the lowest. */
const HEADROOM = 15;

/**
 * Renders a bar for a person's rating after each of their latest games, with its change below and the rivals' ratings
 * beside it. Where there are too many games to label, the last few changes are listed instead.
 */
export function RatingChart({ ruleSet, width, height }: BoxSize & { readonly ruleSet: RuleSetSummary }): ReactElement {
  const theme = useTheme();
  const [columns, rows] = [width - MARGINS.scale - MARGINS.rivals, height - 2];
  const games = ruleSet.history.slice(-columns);
  const pitch = Math.min(PITCH.max, Math.floor(columns / games.length));
  const ratings = games.flatMap(({ rating, change }) => [rating, rating - change]);
  const [low, high] = [Math.min(...ratings) - HEADROOM, Math.max(...ratings) + HEADROOM];
  const heightOf = (rating: number): number => ((rating - low) / (high - low)) * rows;
  const rivalOn = (y: number): string | undefined =>
    ruleSet.rivals.find(({ rating }) => Math.floor(heightOf(rating)) === rows - 1 - y)?.name;
  const markAt = (x: number, y: number): Mark => {
    const game = pitch > 2 && x % pitch === pitch - 1 ? undefined : games[Math.floor(x / pitch)];
    const filled = game === undefined ? 0 : clamp(Math.round(8 * (heightOf(game.rating) - (rows - 1 - y))), 0, 8);
    if (game === undefined || filled === 0) return { ...theme.muted, text: rivalOn(y) === undefined ? ' ' : '╌' };
    return { ...(game.change < 0 ? theme.warning : theme.good), text: EIGHTHS.charAt(filled) };
  };
  const changes = games.map(({ change }) => formatChange(change));
  const [first, last] = [at(games, 0).date, at(games, games.length - 1).date];
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {range(rows).map((y) => (
        <Row key={y}>
          <Cell {...theme.muted} width={MARGINS.scale}>
            {y === 0 ? high : y === rows - 1 ? low : ''}
          </Cell>
          <Picture width={columns} height={1} markAt={(x) => markAt(x, y)} />
          <Cell {...theme.text}>{` ${rivalOn(y) ?? ''}`}</Cell>
        </Row>
      ))}
      <Row paddingLeft={pitch >= PITCH.labelled ? MARGINS.scale : 0}>
        <Cell {...theme.text}>
          {pitch >= PITCH.labelled
            ? changes.map((change) => pad(change, pitch)).join('')
            : `Last: ${changes.slice(-Math.floor((width - 6) / 4)).join(' ')}`}
        </Cell>
      </Row>
      <Cell {...theme.muted}>{first === last ? first : `${first} to ${last}`}</Cell>
    </Box>
  );
}
