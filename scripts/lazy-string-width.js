// Loads string-width only once there is a text that needs it. Compiling that package's emoji patterns takes a third of
// the program's start.
export default function stringWidth(text) {
  return require('../node_modules/string-width/index.js').default(text);
}
