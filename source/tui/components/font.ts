/** Letters five pixels high: each one's rows from the top, parted by spaces. */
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
  $: '.#### #.#.. .###. ..#.# ####.',
  '?': '##. ..# .#. ... .#.',
  '!': '# # # . #',
  ',': '. . . # #',
  ' ': '. . . . .',
};

/**
 * A text in large letters, as rows of block characters: three rows at scale 1, and five at scale 2.
 * It is null if the font lacks one of the letters.
 */
export function bigLetters(text: string, scale: 1 | 2): string[] | null {
  const letters = [...text.toUpperCase()].map((letter) => LETTERS[letter]?.split(' '));
  if (letters.includes(undefined)) return null;
  const pixels = [0, 1, 2, 3, 4].map((y) => [...letters.map((rows) => rows?.[y]).join('.')].map((dot) => dot === '#'));
  if (scale === 2) return pixels.map((row) => row.map((isOn) => (isOn ? '██' : '  ')).join(''));
  return [0, 2, 4].map((y) =>
    (pixels[y] ?? []).map((isOn, x) => ' ▀▄█'.charAt(Number(pixels[y - 1]?.[x] ?? false) + 2 * Number(isOn))).join(''),
  );
}
