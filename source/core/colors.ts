import cssColors from 'color-name';

/** The program's colour palette, whose colours are softer than the CSS colours of the same names. */
export const HUES = {
  red: '#d7191f',
  orange: '#f7941d',
  yellow: '#f5dc00',
  green: '#1fb25a',
  cyan: '#8fd3f4',
  blue: '#0f5fc4',
  purple: '#7b3fa8',
  pink: '#e8579f',
  brown: '#8a4f2d',
  olive: '#9aa81e',
  grey: '#8a8a8a',
} as const;

/** The name of a colour in the program's palette. */
export type Hue = keyof typeof HUES;

/** A lookup map from each CSS colour name to its `#rrggbb` value. */
export const CSS_COLORS: ReadonlyMap<string, string> = new Map(
  Object.entries(cssColors).map(([name, channels]) => [name, hexOf(channels)]),
);

/** Parses a `#rrggbb` colour into its red, green and blue channels. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((place) => Number.parseInt(color.slice(place, place + 2), 16));
}

/** Formats red, green and blue channels as `#rrggbb`. */
export function hexOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Returns the Euclidean distance between two colours in RGB space, from 0 to about 442. */
export function colorDistance(color: string, other: string): number {
  const channels = channelsOf(other);
  return Math.hypot(...channelsOf(color).map((channel, place) => channel - (channels[place] ?? 0)));
}
