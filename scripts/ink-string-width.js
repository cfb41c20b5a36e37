// Stands in for string-width in Ink and its packages, so that the layout gives a text the columns that the painter does.
import { widthOf } from '../source/core/width.ts';

const STYLE_CODES = new RegExp(`${'\x1b'}\\[[\\d;]*m`, 'g');

export default function stringWidth(text) {
  return widthOf(text.replace(STYLE_CODES, ''));
}
