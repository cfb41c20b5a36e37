import type { ReactElement } from 'react';
import { at, range } from '../../../core/lists.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import { halfBlockCell, type Mark, Picture } from '../../components/text/picture.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';

const HOUSE = ['.#.', '###', '###'];

/** A hotel for a wide band, and for a tall one. The digit 1 marks its windows and its door. */
const WIDE_HOTEL = ['.#######.', '##1#1#1##', '#########', '####1####'];
const TALL_HOTEL = ['..###..', '#######', '#1#1#1#', '#######', '#1#1#1#', '###1###'];

/** The colours of buildings. Neighbouring houses touch, so they alternate between two greens. */
const HOUSE_COLORS = ['#008700', '#00af5f'];
const HOTEL_COLOR = '#d70000';
const WINDOW_COLOR = '#ffff87';

/** The width that the picture of a street's buildings needs on the board's left or right. */
export const TALL_BUILDINGS_WIDTH = 7;

/** Renders a street's houses or its hotel, standing at the bottom of an area. Houses that do not fit abreast stack. */
export function BuildingPictures({ houses, width, height }: BoxSize & { readonly houses: number }): ReactElement {
  const theme = useTheme();
  const pixels = new Map<string, string | undefined>();
  const draw = (picture: readonly string[], left: number, bottom: number, color: string): void => {
    for (const [y, row] of picture.toReversed().entries())
      for (const [x, pixel] of [...row].entries())
        if (pixel !== '.')
          pixels.set(`${left + x} ${bottom + y}`, pixel === '#' ? color : theme.isPainted ? WINDOW_COLOR : undefined);
  };
  if (houses === HOTEL) {
    const hotel = height > 2 ? TALL_HOTEL : WIDE_HOTEL;
    draw(hotel, Math.floor((width - at(hotel, 0).length) / 2), 0, HOTEL_COLOR);
  } else {
    const abreast = Math.min(houses, height > 2 ? 2 : HOTEL - 1);
    const pitch = 4 * abreast - 1 <= width ? 4 : 3;
    const left = Math.floor((width - pitch * (abreast - 1) - 3) / 2);
    for (const house of range(houses)) {
      const [column, floor] = [house % abreast, Math.floor(house / abreast)];
      draw(HOUSE, left + pitch * column, HOUSE.length * floor, at(HOUSE_COLORS, (column + floor) % 2));
    }
  }
  const pixelAt = (x: number, y: number): string | undefined => pixels.get(`${x} ${2 * height - 1 - y}`);
  return <Picture {...{ width, height }} markAt={(x, y) => blockCell(pixelAt(x, 2 * y), pixelAt(x, 2 * y + 1))} />;
}

/** Returns a cell of two pixels that shows its shape even on a terminal without colours. */
function blockCell(upper: string | undefined, lower: string | undefined): Mark {
  return upper !== undefined && upper === lower ? { text: '█', color: upper } : halfBlockCell(upper, lower);
}
