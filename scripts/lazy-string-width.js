// Loads the string-width package at its first use, because compiling its emoji patterns takes a third of the program's
// start-up time.
export default function stringWidth(text) {
  return require('../node_modules/string-width/index.js').default(text);
}
