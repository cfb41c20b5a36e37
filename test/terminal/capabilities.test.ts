import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clip, widthOf } from '../../source/core/width.ts';
import { capabilitiesOf, glyphFor } from '../../source/terminal/capabilities.ts';
import { colorCode } from '../../source/terminal/output/colors.ts';
import { INDEXED } from '../../source/terminal/output/frame.ts';
import { themeFor } from '../../source/tui/theme.ts';

const { hues } = themeFor({ colors: '16', glyphs: 'unicode' });
const PALETTE = Object.fromEntries(
  Object.entries(hues).map(([name, hex]) => [name, Number.parseInt(hex.slice(1), 16)]),
);

test.each([
  [{}, '16'],
  [{ TERM: 'xterm' }, '16'],
  [{ TERM: 'linux' }, '16'],
  [{ TERM: 'tmux-256color' }, '256'],
  [{ TERM: 'xterm-kitty' }, '256'],
  [{ TERM: 'xterm-256color', CI: 'true' }, '256'],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, '256'],
  [{ TERM: 'xterm-direct' }, 'true'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'xterm', COLORTERM: '24bit' }, 'true'],
  [{ WT_SESSION: 'id' }, 'true'],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, '256'],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor', STY: '7.tty', TMUX: 'outer' }, '256'],
  [{ TERM: 'xterm-256color', WT_SESSION: 'id', STY: '7.tty' }, '256'],
  [{ TERM: 'screen', STY: '7.tty' }, '16'],
  [{ TERM: 'screen-256color', COLORTERM: 'truecolor', TMUX: 'socket' }, 'true'],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, 'none'],
])('%j has colours: %s', (env, colors) => {
  expect(capabilitiesOf(env, false).colors).toBe(colors);
});

test.each([
  ['Windows, which sets no variable', {}, 24, 'true'],
  ['an early Windows 10', {}, 8, '256'],
  ['a terminal that Node does not know', { TERM: 'foot' }, 1, '256'],
  ['GNU screen', { TERM: 'screen', STY: '7.tty' }, 24, '16'],
])("with Node's colour depth, %s gets the right colours", (_name, env, depth, colors) => {
  expect(capabilitiesOf(env, false, depth).colors).toBe(colors);
});

test.each([
  [{ TERM: 'xterm' }, false, 'unicode'],
  [{ TERM: 'xterm' }, true, 'ascii'],
  [{ TERM: 'linux' }, false, 'console'],
  [{ TERM: 'linux' }, true, 'ascii'],
  [{ LC_ALL: 'C', LANG: 'en_GB.UTF-8' }, false, 'ascii'],
  [{ LANG: 'POSIX' }, false, 'ascii'],
  [{ LANG: 'de_DE.ISO-8859-15@euro' }, false, 'ascii'],
  [{ LC_CTYPE: 'ru_RU.KOI8-R', LANG: 'C.UTF-8' }, false, 'ascii'],
  [{ LANG: 'ja_JP.eucJP', TERM: 'linux' }, false, 'ascii'],
  [{ LC_ALL: '', LC_CTYPE: 'UTF-8', LANG: 'C' }, false, 'unicode'],
  [{ LANG: 'C.utf8' }, false, 'unicode'],
  [{ LANG: 'sr_RS.UTF-8@latin' }, false, 'unicode'],
  [{ LANG: 'en_IN' }, false, 'unicode'],
  [{ LANG: '' }, false, 'unicode'],
])('%j with ascii %s has glyphs: %s', (env, ascii, glyphs) => {
  expect(capabilitiesOf(env, ascii).glyphs).toBe(glyphs);
});

test.each([
  [0x123456, false, 'true', '38;2;18;52;86'],
  [0x123456, true, 'true', '48;2;18;52;86'],
  [0x000000, false, '256', '38;5;16'],
  [0x5f87d7, false, '256', '38;5;68'],
  [0xffffff, true, '256', '48;5;231'],
  [0x1c1c1c, true, '256', '48;5;234'],
  [INDEXED + 1, false, 'true', '31'],
  [INDEXED + 12, true, '256', '104'],
  [INDEXED + 208, false, 'true', '38;5;208'],
  [INDEXED + 46, false, '16', '32'],
  [0x000000, false, '16', '30'],
  [0xffffff, false, '16', '97'],
  [PALETTE.red, false, '16', '31'],
  [PALETTE.green, true, '16', '42'],
])('colour %i (background: %s) at depth %s is %s', (color, isBackground, depth, code) => {
  expect(colorCode(color, isBackground, depth)).toBe(code);
});

test.each(['16', '256'])('the colours of cards and streets stay apart with %s colours', (depth) => {
  const names = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple', 'pink'];
  expect(new Set(names.map((name) => colorCode(PALETTE[name], false, depth))).size).toBe(names.length);
});

test('every glyph that a screen draws has one ASCII character to stand in for it', () => {
  const folder = new URL('../../source/tui/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && name !== 'keyboard-layouts.ts',
  );
  const glyphs = new Set(
    files.flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/\P{ASCII}/gu) ?? []),
  );
  expect(glyphs).toContain('❯');
  expect([...glyphs].filter((glyph) => !/^[!-~]$/.test(glyphFor(glyph, 'ascii')))).toEqual([]);
});

test.each([
  ['┌', 'console', '┌'],
  ['❯', 'console', '>'],
  ['❯', 'unicode', '❯'],
  ['é', 'ascii', 'é'],
])('%s among %s glyphs is drawn as %s', (glyph, glyphs, shown) => {
  expect(glyphFor(glyph, glyphs)).toBe(shown);
});

test.each([
  ['Amy─❯', 5, 'Amy'],
  ['李小龍', 6, '李'],
  ['Zoe\u0308y', 4, 'Zoe\u0308'],
  ['🇸🇪👩‍👩‍👧', 8, '🇸🇪'],
  ['❤️👍🏽', 6, '❤️'],
  ['प्रिया', 5, 'प्रि'],
  ['नमस्ते', 4, 'नम'],
  ['น้ำฝน', 4, 'น้ำฝ'],
])('%s takes %i columns, and three hold %s', (text, width, clipped) => {
  expect([widthOf(text), clip(text, 3)]).toEqual([width, clipped]);
});
