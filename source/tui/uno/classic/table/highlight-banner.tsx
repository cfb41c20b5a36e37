import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.ts';
import { directionName, type UnoTable } from '../../../../games/uno/classic/model/view.ts';
import type { UnoHighlight } from '../../../../games/uno/classic/text/highlights.ts';
import { Banner } from '../../../components/text/banner.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { seatColor } from '../../../theme.ts';

interface Props extends BoxSize {
  readonly highlight: UnoHighlight;
  readonly table: UnoTable;
  readonly tick: number;
}

/** Renders the banner for a notable Uno event, such as a skip or a swap, in the colour of the player who caused it. */
export function HighlightBanner({ highlight, table, ...banner }: Props): ReactElement {
  const theme = useTheme();
  const [title, text] = wordsFor(highlight, table);
  const color = highlight.kind === 'uno' ? theme.cards.yellow : seatColor(theme, highlight.seat);
  return <Banner {...banner} {...{ title, text, color }} />;
}

function wordsFor(highlight: UnoHighlight, { names, direction }: UnoTable): [title: string, text: string] {
  const name = at(names, highlight.seat);
  const other = 'other' in highlight ? at(names, highlight.other) : '';
  switch (highlight.kind) {
    case 'uno':
      return ['Uno!', `${name} has one card`];
    case 'jump':
      return ['Jump in', `${name} takes the turn`];
    case 'rotate':
      return ['Pass on', 'Every hand moves on'];
    case 'reverse':
      return ['Reverse', `Play goes ${directionName(direction)}`];
    case 'skip':
      return ['Skip', `${other} misses a turn`];
    case 'penalty':
      return [`+${highlight.cards}`, `${name} hits ${other}`];
    case 'caught':
      return ['Caught!', `${other} forgot Uno`];
    case 'swap':
      return ['Swap', `${name} and ${other}`];
    case 'bluff':
      return ['Bluff!', `${name} exposes ${other}`];
    case 'honest':
      return ['Honest', `${name} was wrong`];
  }
}
