import { describe, expect, test } from 'vitest';
import { gridFor } from '../../source/page/display/grid.ts';
import { clickHandlers } from '../../source/terminal/input/clicks.ts';
import { intersect } from '../../source/terminal/output/layout.ts';
import { themeFor } from '../../source/tui/theme.ts';
import { KEYS } from '../support/screen.ts';
import { BothWays } from '../terminal/output/both-ways.tsx';
import { GALLERY } from './gallery.tsx';
import { hardToRead } from './legibility.ts';
import { TOUCH_CAPABILITIES } from './support.tsx';

/** Two phones held either way, and what is left of the larger one between a browser's own bars. */
const WINDOWS = ['390x844', '360x640', '844x390', '640x360', '390x664', '844x300'];

const LEAST_PX = 44;

const NAMES_A_KEY =
  /\b(Esc|Enter|Tab|Space|Shift|Ctrl|[Pp]ress|keys?|arrows|columns|Seed|ssh -p|ssh line)\b|←→|↑↓|\+ adds/;

const { tile, otherTile, corner, fadedTile, focus } = themeFor(TOUCH_CAPABILITIES).backgrounds;

/** Eleven squares of 44 pixels are wider than a phone. A tap on one only selects it, and buttons move the selection. */
function isBoardSquare({ style }) {
  return [tile, otherTile, corner, fadedTile, focus].includes(style.backgroundColor);
}

function gridOf(window) {
  const [width, height] = window.split('x').map(Number);
  return gridFor({ width, height }, true);
}

/** Describes each target that has no square of 44 pixels in view, clear of every other target. */
function smallTargets(scene, frame, { cell, columns, rows }) {
  const screen = { left: 0, top: 0, right: columns, bottom: rows };
  const targets = scene.visibleNodes().filter(({ element }) => clickHandlers.has(element));
  const areas = targets.map(({ bounds, clip }) => intersect(intersect(bounds, clip), screen));
  const overlaps = (a, b) => {
    const { left, top, right, bottom } = intersect(a, b);
    return a !== b && left < right && top < bottom;
  };
  expect(targets.length).toBeGreaterThan(0);
  return areas.flatMap((area, place) => {
    const { left, top, right, bottom } = area;
    const [width, height] = [(right - left) * cell.width, (bottom - top) * cell.height];
    const isLarge = isBoardSquare(targets[place]) ? height > 0 : Math.min(width, height) >= LEAST_PX;
    const text = frame.slice(top, bottom).flatMap((row) => row.slice(left, right).map((one) => one.text));
    return isLarge && !areas.some((other) => overlaps(area, other))
      ? []
      : `${text.join('').replace(/[▆▂ ]+/g, ' ')} at ${left},${top} is ${Math.round(width)}×${Math.round(height)}`;
  });
}

describe('on a touch screen', () => {
  test.each(Object.keys(GALLERY))('%s has targets for a finger, can be read and names no key', (name) => {
    const [appOf, keys] = GALLERY[name];
    const screen = new BothWays(appOf(), gridOf(WINDOWS[0]), 'true', TOUCH_CAPABILITIES);
    for (const bytes of keys.flatMap((key) => KEYS[key] ?? [...key])) screen.press(bytes);
    for (const window of WINDOWS) {
      const grid = gridOf(window);
      screen.show(screen.app, grid);
      const frame = screen.paint();
      const text = frame.map((row) => row.map((cell) => cell.text).join('')).join('\n');
      expect.soft(smallTargets(screen.painter.scene, frame, grid), window).toEqual([]);
      expect.soft(NAMES_A_KEY.exec(text)?.[0], window).toBeUndefined();
      expect.soft(hardToRead(frame, 'true').slice(0, 3), window).toEqual([]);
    }
  });
});
