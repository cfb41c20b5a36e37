import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { channelsOf, HUES } from '../../../source/core/colors.ts';
import { monopolyClassic } from '../../../source/games/monopoly/game.ts';
import { FullScreen } from '../../../source/tui/components/layout/full-screen.tsx';
import { pictureOfPiece } from '../../../source/tui/monopoly/tiles/piece-pictures.ts';
import { themeFor } from '../../../source/tui/theme.ts';
import { classic, owned, quick } from '../../support/monopoly-scenes.ts';
import { KEYS } from '../../support/screen.ts';
import { BothWays } from '../../terminal/output/both-ways.tsx';
import { gameOf, LARGE, PANE, PHONE, SMALL, USUAL } from '../support.tsx';

const SIZES = [SMALL, USUAL, PHONE, PANE, { columns: 120, rows: 30 }, LARGE, { columns: 200, rows: 50 }];

/** The painted cells of a scene's screen, after some keys. */
function cellsOf(scene, size, ...keys) {
  const screen = new BothWays(<FullScreen>{gameOf(scene, [0]).app}</FullScreen>, size);
  for (const key of keys) screen.press(KEYS[key] ?? key);
  return screen.paint();
}

const textOf = (cells) => cells.map((row) => row.map(({ text }) => text).join('')).join('\n');
const wordsOf = (...args) => textOf(cellsOf(...args)).replace(/\s+/g, ' ');

describe.each(SIZES)('at $columns x $rows', (size) => {
  test('a game that worth decides shows the worths, the ranking and the rounds left', () => {
    const seats = { 0: { cash: 1163 }, 1: { cash: 576 }, 2: { cash: 20 } };
    const scene = classic({
      players: 3,
      options: { rounds: '20' },
      table: { round: 17 },
      seats,
      deeds: owned(1, [37, 39]),
    });
    const words = wordsOf(scene, size);
    expect(words).toMatch(/worth.*1\. ?(J|J John|John) .*?\$1,326.*2\. ?(A|A Amy|Amy) .*?\$1,163.*3\./i);
    expect(words).toContain('4 rounds left');
  });

  test('a game that cash decides says so, and says when its last round has come', () => {
    expect(wordsOf(quick({ table: { round: 10 } }), size)).toMatch(/cash.*last round/i);
  });

  test('the feed keeps who was paid and how much', () => {
    const seats = { 0: { name: 'Maximiliana', position: 10, jailed: true, jailRolls: 2 }, 1: { name: 'Bartholomew' } };
    const scene = classic({ seats, deeds: owned(1, [11, 13, 14], { houses: 5 }) }).load(1, 2);
    expect(wordsOf(scene, size, 'enter')).toMatch(/paid.*Bartholomew.* \$750/);
  });
});

describe('a large board', () => {
  const scene = () =>
    classic({
      seats: { 0: { position: 23 }, 1: { position: 15 } },
      deeds: { ...owned(1, [21, 23, 24], { houses: 5 }), ...owned(0, [16, 18, 19], { houses: 5 }) },
    });

  test('draws each piece, and no hotel as letters', () => {
    const text = textOf(cellsOf(scene(), LARGE));
    for (const { piece } of scene().shown.players) for (const row of pictureOfPiece(piece)) expect(text).toContain(row);
    expect(text).not.toMatch(/■H|HOTEL/);
  });

  test("names a player's piece whole or not at all", () => {
    const seats = {
      0: { piece: 'Racecar' },
      1: { name: 'Bartholomew Jones', piece: 'Battleship', jailed: true, position: 10 },
    };
    const words = wordsOf(classic({ seats }), LARGE);
    expect(words).toContain('Amy, Racecar');
    expect(words).toContain('Bartholomew Jones jail');
  });

  test('keeps the name of a street that has both a piece and buildings on it', () => {
    expect(textOf(cellsOf(scene(), LARGE).slice(0, 7))).toContain('Indiana');
  });
});

test('every built-in piece has a picture of its own', () => {
  const pieces = ['', 'london/'].flatMap((folder) =>
    ['pieces', 'classic-pieces'].flatMap((file) =>
      readFileSync(`assets/${folder}${file}.txt`, 'utf8').trim().split('\n'),
    ),
  );
  const pictures = [...pieces, 'Anything else'].map((piece) => pictureOfPiece(piece).join());
  expect(new Set(pictures).size).toBe(17);
});

test("a trade's loss is not drawn in the colour of its gain", () => {
  const cells = cellsOf(classic({ deeds: { ...owned(0, [1, 5]), ...owned(1, [3]) } }), USUAL, 't', 'b', 'c');
  const colorOf = (phrase) => {
    const y = textOf(cells)
      .split('\n')
      .findIndex((row) => row.includes(phrase));
    return `#${cells[y][textOf([cells[y]]).indexOf(phrase)].style.color.toString(16)}`;
  };
  const { good, warning } = themeFor({ colors: 'true', glyphs: 'unicode' });
  expect([colorOf('whole Purple'), colorOf('no railroads')]).toEqual([good.color, warning.color]);
});

/** A colour in the OKLab space, in which distances match what the eye sees. */
function oklab(color) {
  const [r, g, b] = channelsOf(color).map((channel) => (channel / 255) ** 2.2);
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ];
}

test("no player's colour is near the colour of a set", () => {
  const { grey, olive, ...sets } = HUES;
  const seats = themeFor({ colors: 'true', glyphs: 'unicode' }).seats.slice(0, monopolyClassic.seats.max);
  const distance = (a, b) => Math.hypot(...oklab(a).map((value, axis) => value - oklab(b)[axis]));
  expect(Math.min(...seats.flatMap((seat) => Object.values(sets).map((set) => distance(seat, set))))).toBeGreaterThan(
    0.115,
  );
});
