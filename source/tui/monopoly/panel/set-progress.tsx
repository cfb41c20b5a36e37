import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { type Mark, Picture } from '../../components/text/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle, filledStyle, type Theme } from '../../theme.ts';
import { groupBySet } from '../board/deed-sets.ts';
import { squareColor, squareSymbol } from '../board/square-style.ts';

interface Props {
  readonly squares: readonly Square[];
  readonly seat: number;
  readonly width: number;
}

/**
 * Renders a player's progress on each set, with one mark per deed if there is space. Otherwise each set has one column,
 * which shows the number of deeds held, or a symbol if the set is complete.
 */
export const SetProgress = memo(function SetProgress({ squares, seat, width }: Props): ReactElement {
  const theme = useTheme();
  const sets = groupBySet(squares.filter((square) => square instanceof BuyableSquare));
  const byDeed = sets.flatMap((set) => [...set.map((deed) => deedMark(deed, seat, theme)), { text: ' ' }]).slice(0, -1);
  const marks = byDeed.length <= width ? byDeed : sets.map((set) => setMark(set, seat, theme));
  return <Picture width={Math.min(width, marks.length)} height={1} markAt={(x) => at(marks, x)} />;
});

function deedMark(deed: BuyableSquare, seat: number, theme: Theme): Mark {
  if (deed.owner !== seat) return { text: '·', ...theme.muted };
  const { background, ink } = bandStyle(theme, squareColor(theme, deed));
  const text = deed.mortgaged ? 'm' : deed.houses > 0 ? '▲' : squareSymbol(deed) || (theme.isPainted ? ' ' : '■');
  return { text, ...ink, backgroundColor: background };
}

function setMark(set: readonly BuyableSquare[], seat: number, theme: Theme): Mark {
  const held = set.filter(({ owner }) => owner === seat).length;
  if (held === 0) return { text: '·', ...theme.muted };
  const first = at(set, 0);
  const color = squareColor(theme, first);
  if (held === set.length) return { text: squareSymbol(first) || '▲', ...filledStyle(theme, color) };
  const { background, ink } = bandStyle(theme, color);
  return { text: String(Math.min(held, 9)), ...ink, backgroundColor: background };
}
