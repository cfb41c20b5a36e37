import { type ReactElement, useState } from 'react';
import { at, range } from '../../../core/lists.ts';
import { formatPercent } from '../../../core/text.ts';
import { Picture } from '../../components/text/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { apportionCells, shareMark } from '../../proportions.ts';

interface Props {
  readonly chances: readonly number[];
  readonly letters: readonly string[];
  /** Whether to keep showing the previous win probabilities, so as not to reveal a move that is still animating. */
  readonly isFrozen: boolean;
  readonly width: number;
}

/** Renders every player's probability of winning as one stacked horizontal bar. */
export function ChanceBar({ chances, letters, isFrozen, width }: Props): ReactElement {
  const theme = useTheme();
  const [shown, show] = useState(chances);
  if (!isFrozen && shown !== chances) show(chances);
  const marks = apportionCells(shown, width).flatMap((cells, seat) => {
    const letter = at(letters, seat);
    // A probability below 1 is capped at 99%, so that rounding never shows a win as certain.
    const chance = at(shown, seat);
    const full = `${letter} ${formatPercent(chance < 1 ? Math.min(0.99, chance) : chance)}`;
    const label = full.length <= cells ? full : letter;
    const start = Math.floor((cells - label.length) / 2);
    return range(cells).map((cell) => shareMark(theme, seat, label[cell - start]));
  });
  return <Picture width={width} height={1} markAt={(x) => at(marks, x)} />;
}
