import { range } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import { enlarge, toHalfBlocks } from './pixels.ts';

/** A bitmap font five pixels high. Each glyph lists its rows from the top, separated by spaces. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '##. #.# ##. #.. #..',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# .#. .#.',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '◆': '..#.. .###. ##### .###. ..#..',
  '↙': '....# #..#. #.#.. ##... ####.',
  '+': '... .#. ### .#. ...',
  '?': '##. ..# .#. ... .#.',
  '!': '# # # . #',
  ',': '. . . # #',
  ' ': '. . . . .',
};

/**
 * Returns a text as rows of block characters (three at scale 1, five at scale 2), or null if the font lacks a letter. A
 * currency symbol beside an amount stays at normal size, because five pixels are too few to draw one.
 */
export function bigLetters(text: string, scale: 1 | 2): string[] | null {
  const height = scale === 1 ? 3 : 5;
  const [, before = '', large = text, after = ''] = /^([^\d\s]{1,4})? ?(\d[\d,]*) ?([^\d\s]{1,4})?$/.exec(text) ?? [];
  const small = (sign: string): string[][] =>
    sign === '' ? [] : [range(height).map((y) => (y === 1 ? sign : ' '.repeat(widthOf(sign))))];
  const letters = [...large.toUpperCase()].map((letter) => {
    const pixels = LETTERS[letter]?.split(' ');
    return pixels && toHalfBlocks(enlarge(pixels, scale));
  });
  if (letters.includes(undefined)) return null;
  const parts = [...small(before), ...letters, ...small(after)];
  return range(height).map((y) => parts.map((rows) => rows?.[y]).join(' '.repeat(scale)));
}
