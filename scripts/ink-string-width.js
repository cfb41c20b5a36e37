// Replaces the string-width package inside Ink, so that Ink's layout and our painter agree on the width of any text.
import { widthOf } from '../source/core/width.ts';

const STYLE_CODES = new RegExp(`${'\x1b'}\\[[\\d;]*m`, 'g');

export default function stringWidth(text) {
  return widthOf(text.replace(STYLE_CODES, ''));
}
