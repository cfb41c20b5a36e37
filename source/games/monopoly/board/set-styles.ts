import { CSS_COLORS, colorDistance, HUES } from '../../../core/colors.ts';
import { maxBy } from '../../../core/lists.ts';
import type { SetStyle } from '../squares/property-square.ts';
import { meaningsOf } from './parsing/synonyms.ts';

/**
 * The colours of the sets of streets on a printed Monopoly board, in board order. If a custom board labels a set with
 * something other than a colour, such as "Docklands", these colours are tried first for that set.
 */
const STANDARD_COLORS: ReadonlyMap<string, string> = new Map([
  ['Brown', HUES.brown],
  ['Light Blue', HUES.cyan],
  ['Pink', HUES.pink],
  ['Orange', HUES.orange],
  ['Red', HUES.red],
  ['Yellow', HUES.yellow],
  ['Green', HUES.green],
  ['Blue', HUES.blue],
  ['Purple', HUES.purple],
]);
const OTHER_NAMES = ['Teal', 'Navy', 'Maroon', 'Olive', 'Lime', 'Cyan', 'Magenta', 'Beige', 'Grey', 'Black', 'White'];

/** The smallest distance in colour space at which two sets of streets are easy to tell apart. */
const MIN_COLOR_DISTANCE = 70;

/**
 * Returns a function that gives the display name and colour of a set of streets, from its label in the board file. A
 * label that is not a colour is assigned an unused colour the first time that it is looked up.
 */
export function createSetStyler(labels: readonly string[]): (label: string) => SetStyle {
  const colors = new Map(labels.map((label) => [label, colorOf(label)]));
  const taken = (label: string): string[] =>
    [...colors].flatMap(([other, color]) => (other === label ? [] : (color ?? [])));
  // A set labelled Rojo or Dark Blue gets the standard board's red or blue, unless another set already has that shade.
  for (const label of colors.keys()) {
    const [hue] = meaningsOf('color', label);
    if (hue !== undefined && !taken(label).includes(HUES[hue])) colors.set(label, HUES[hue]);
  }
  const names = new Set(labels);
  const styles = new Map<string, SetStyle>();
  const newStyle = (label: string): SetStyle => {
    const color = colors.get(label) ?? unusedColor(taken(label));
    // A set labelled with a number or a hex code is named after the nearest colour, to avoid "the #8b5a2b set".
    const name = /^\d+$/.test(label) || hexIn(label) ? (nearestName(color, names) ?? label) : label;
    colors.set(label, color);
    names.add(name);
    styles.set(label, { name, color });
    return { name, color };
  };
  return (label) => styles.get(label) ?? newStyle(label);
}

/** Normalises a colour's spelling, so that "Light Blue" equals "Lt. Blue" and "#f00" equals "FF0000". */
export function colorKey(label: string): string {
  const words = label.normalize('NFD').toLowerCase().replace(/^lt\b/, 'light').replace(/^dk\b/, 'dark');
  const key = words.replace(/[\u0300-\u036f]|[ ._-](?!\d)|(?<!\d)[ ._-]/g, '').replace('gray', 'grey');
  return hexIn(key) ?? key;
}

/** Returns the `#rrggbb` colour that a set's label names, or undefined if the label is not a colour. */
export function colorOf(label: string): string | undefined {
  const key = colorKey(label);
  return [...STANDARD_COLORS].find(([name]) => colorKey(name) === key)?.[1] ?? CSS_COLORS.get(key) ?? hexIn(key);
}

function hexIn(label: string): string | undefined {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/.exec(label.toLowerCase()) ?? [];
  const digits = long ?? short?.replace(/./g, '$&$&');
  return digits && `#${digits}`;
}

function unusedColor(taken: readonly string[]): string {
  const gap = (color: string): number => Math.min(...taken.map((other) => colorDistance(color, other)));
  const usual = [...STANDARD_COLORS.values()].find((color) => gap(color) >= MIN_COLOR_DISTANCE);
  return usual ?? maxBy([...CSS_COLORS.values()], gap) ?? HUES.grey;
}

function nearestName(color: string, taken: ReadonlySet<string>): string | undefined {
  const free = [...STANDARD_COLORS.keys(), ...OTHER_NAMES].filter((name) => !taken.has(name));
  return maxBy(free, (name) => -colorDistance(color, colorOf(name) ?? color));
}
