// Stands in for string-width in the bundle, and gives the same answers. Compiling that package's emoji patterns takes
// a third of the program's start, so it is loaded only once there is a text that needs it.
import { isSimple } from '../source/core/width.ts';

const STYLE_CODES = new RegExp(`${'\x1b'}\\[[\\d;]*m`, 'g');

export default function stringWidth(text, options) {
  const bare = text.replace(STYLE_CODES, '');
  return isSimple(bare) ? bare.length : require('../node_modules/string-width/index.js').default(text, options);
}
