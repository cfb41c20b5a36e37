import { Box } from 'ink';
import type { ReactElement } from 'react';
import { pad, widthOf, wrapToFit } from '../../../core/width.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { keyed } from '../../react-keys.ts';
import { Cell } from '../layout/cell.tsx';
import { pageHeight } from '../layout/page.tsx';
import { Row } from '../layout/row.tsx';
import type { MenuItem } from './menu-item.ts';

/** The height from which a card has a blank row above and below its text. */
const PADDED_HEIGHT = 5;

/** The rows that a card can take, with the gap below it, most first. */
const HEIGHTS = [PADDED_HEIGHT, 3, 2];

/** The rows of a menu that go to the selected item's description. */
const DESCRIPTION_ROWS = 3;

/** Returns the greatest height at which a menu's cards all fit on a screen with this many rows, or else the least. */
export function cardHeightFor(count: number, rows: number): number {
  return HEIGHTS.find((height) => height * count <= pageHeight(rows) - DESCRIPTION_ROWS) ?? 2;
}

interface Props extends BoxSize {
  readonly item: MenuItem;
  readonly isSelected: boolean;
  /** The card's place in its menu. Cards without a gap between them alternate in colour. */
  readonly place: number;
}

/** Renders a menu item of two lines as a card: its label and value, and its line below them. */
export function MenuCard({ item, isSelected, place, width, height }: Props): ReactElement {
  const theme = useTheme();
  const { label, value = '', line = '', isWarning } = item;
  const isTouch = useIsTouch();
  const isPadded = height >= PADDED_HEIGHT;
  const margin = isPadded ? ' ' : '';
  const quiet = isSelected ? { ...theme.selected, bold: false } : theme.muted;
  const loud = isSelected ? theme.selected : isWarning ? theme.muted : { ...theme.text, bold: true };
  const blank = isPadded && (
    <Row>
      <Cell {...quiet}>{pad('', width)}</Cell>
    </Row>
  );
  const right = ` ${value} ${margin}`;
  // A tap chooses a card before the menu shows its description, so on a touch screen the card has two rows for it.
  const lines = isTouch ? [...wrapToFit(line.trim(), width - 3, 2), ''].slice(0, 2) : [line];
  const oddBackground = isTouch ? theme.backgrounds.raised : height > 2 ? theme.backgrounds.panel : undefined;
  return (
    <Box
      flexDirection="column"
      alignSelf="flex-start"
      backgroundColor={place % 2 === 0 ? theme.backgrounds.panel : oddBackground}
    >
      {blank}
      <Row>
        <Cell {...loud} width={width - widthOf(right)}>
          {pad(`${margin}${isSelected && !isTouch ? '❯' : ' '} ${label}`, width - widthOf(right))}
        </Cell>
        <Cell {...(isSelected ? quiet : { ...theme.accent, bold: false })}>{right}</Cell>
      </Row>
      {keyed(lines).map(([key, text]) => (
        <Row key={key}>
          <Cell {...quiet} width={width}>
            {pad(`${margin}  ${text}`, width)}
          </Cell>
        </Row>
      ))}
      {blank}
    </Box>
  );
}
