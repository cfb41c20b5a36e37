import type { Capabilities } from '../capabilities.ts';
import { INDEXED } from './frame.ts';

/** Returns the ANSI (SGR) parameters for a text or background colour, approximated to a terminal's colour depth. */
export function colorCode(color: number, isBackground: boolean, colors: Capabilities['colors']): string {
  const layer = isBackground ? 48 : 38;
  const index = color - INDEXED;
  if (index >= 0 && index < 16) return String(layer - 8 + (index < 8 ? index : 52 + index));
  if (index >= 16 && colors !== '16') return `${layer};5;${index}`;
  const [red = 0, green = 0, blue = 0] =
    index < 0 ? [color >> 16, (color >> 8) & 255, color & 255] : paletteChannels(index);
  if (colors === 'true') return `${layer};2;${red};${green};${blue}`;
  if (colors === '256') return `${layer};5;${nearestIndex(red, green, blue)}`;
  return String(basicCode(red, green, blue, isBackground) + (isBackground ? 10 : 0));
}

/** Returns the red, green and blue of an xterm palette index from 16 to 255: a 6×6×6 colour cube, then 24 greys. */
export function paletteChannels(index: number): number[] {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  return [36, 6, 1].map((unit) => (index >= 232 ? 8 + 10 * (index - 232) : level(Math.floor((index - 16) / unit) % 6)));
}

function nearestIndex(red: number, green: number, blue: number): number {
  const step = (channel: number): number => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40)));
  const inCube = 16 + 36 * step(red) + 6 * step(green) + step(blue);
  const grey = 232 + Math.min(23, Math.max(0, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const distance = (index: number): number => {
    const [r = 0, g = 0, b = 0] = paletteChannels(index);
    return Math.hypot(r - red, g - green, b - blue);
  };
  return distance(grey) < distance(inCube) ? grey : inCube;
}

/** Returns the ANSI code of one of the 16 basic colours, by hue. The nearest colour would turn most mid-tones grey. */
function basicCode(red: number, green: number, blue: number, isBackground: boolean): number {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 24) return red < 128 ? 30 : 97;
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * (180 / Math.PI) + 360) % 360;
  const sectors: readonly (readonly [below: number, code: number])[] = [
    [15, 31],
    // In 16 colours, brown is shown as grey so that it can be told apart from orange.
    [38, red < 176 ? 90 : 91],
    [75, 33],
    [165, 32],
    [205, 36],
    // Blue text uses bright blue, because the normal ANSI blue is hard to read on black.
    [255, isBackground ? 34 : 94],
    [300, 35],
    [345, 95],
  ];
  return sectors.find(([below]) => hue < below)?.[1] ?? 31;
}
