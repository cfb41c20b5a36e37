// Stands in for string-width in the bundle, and gives the same answers. Compiling that package's emoji patterns takes
// a third of the program's start, so it is loaded only once there is a text that needs it.
import { isSimple } from '../source/core/width.ts';

const PRIVATE_USE = /^\p{Co}$/u;

export default function stringWidth(text, options) {
  if (isSimple(text)) return text.length;
  return PRIVATE_USE.test(text) ? 1 : require('../node_modules/string-width/index.js').default(text, options);
}
