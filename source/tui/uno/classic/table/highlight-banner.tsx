import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.ts';
import { capitalize } from '../../../../core/text.ts';
import { penaltyOf } from '../../../../games/uno/classic/model/card-effects.ts';
import { directionName, type UnoTable } from '../../../../games/uno/classic/model/view.ts';
import type { UnoHighlight } from '../../../../games/uno/classic/text/highlights.ts';
import { Banner, LOW_BANNER_ROWS } from '../../../components/text/banner.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { isDrawnLarge } from '../../../play/results/winner-banner.tsx';
import { bandStyle, seatColor, type Theme } from '../../../theme.ts';
import { HEAVY_PENALTY } from './piles.tsx';

interface Props extends BoxSize {
  readonly highlight: UnoHighlight;
  readonly table: UnoTable;
  readonly tick: number;
}

/** Renders the banner for a notable Uno event, such as a skip, mostly in the colour of the player behind it. */
export function HighlightBanner({ highlight, table, width, height, tick }: Props): ReactElement {
  const theme = useTheme();
  const [title, text] = wordsFor(highlight, table);
  const color = colorFor(highlight, theme);
  // Five rows hold either a banner's lights or its block letters, and the letters say more.
  const rows = height === LOW_BANNER_ROWS + 1 && isDrawnLarge(title, width, theme) ? LOW_BANNER_ROWS : height;
  return (
    <Box {...{ width, height }} backgroundColor={bandStyle(theme, color).background}>
      <Banner {...{ width, tick, title, text, color }} height={rows} />
    </Box>
  );
}

function colorFor(highlight: UnoHighlight, theme: Theme): string {
  if (highlight.kind === 'uno') return theme.cards.yellow;
  if (highlight.kind === 'flip') return highlight.side === 'dark' ? theme.cards.purple : theme.cards.yellow;
  const isHeavy = highlight.kind === 'knockout' || (highlight.kind === 'penalty' && highlight.cards >= HEAVY_PENALTY);
  return isHeavy ? theme.cards.red : seatColor(theme, highlight.seat);
}

function wordsFor(
  highlight: UnoHighlight,
  { names, direction, rules, color, discards }: UnoTable,
): [title: string, text: string] {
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
      if (highlight.other === highlight.seat) return [`+${highlight.cards}`, `It comes back to ${name}`];
      return [
        `+${highlight.cards}`,
        `${name} ${highlight.cards > penaltyOf(discards.peek()) ? 'passes it to' : 'hits'} ${other}`,
      ];
    case 'draw-color':
      return ['Draw!', `${other} draws until ${capitalize(color ?? '')}`];
    case 'roulette':
      return ['Spin!', `Roulette for ${other}`];
    case 'took':
      return [`+${highlight.cards}`, `${name} takes ${highlight.cards === 1 ? 'only one' : 'them all'}`];
    case 'knockout':
      return ['Out!', `${name} has ${rules.knockoutAt} cards`];
    case 'flip':
      return [capitalize(highlight.side), `${name} flips the table`];
    case 'skip-all':
      return ['Again', `${name} skips everyone`];
    case 'shed':
      return ['Discard', `${name} sheds ${highlight.cards} cards`];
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
