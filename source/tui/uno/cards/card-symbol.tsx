import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Color, SIDE_COLORS, type Value } from '../../../games/uno/card.ts';
import { halfBlockCell, Picture } from '../../components/text/picture.tsx';
import { enlarge, toHalfBlocks } from '../../components/text/pixels.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';

/**
 * The bitmap of each card symbol, as six space-separated rows. `#` is a pixel in the text colour, and `r`, `y`, `g` and
 * `b` are red, yellow, green and blue pixels, or on Uno Flip's dark side pixels of its four colours.
 */
const SYMBOLS: Readonly<Record<Value, string>> = {
  0: '.###. ##.## ##.## ##.## ##.## .###.',
  1: '..##. .###. ..##. ..##. ..##. .####',
  2: '####. ...## ..##. .##.. ##... #####',
  3: '####. ...## .###. ...## ...## ####.',
  4: '##.## ##.## ##.## ##### ...## ...##',
  5: '##### ##... ####. ...## ...## ####.',
  6: '.###. ##... ####. ##.## ##.## .###.',
  7: '##### ...## ..##. ..##. .##.. .##..',
  8: '.###. ##.## .###. ##.## ##.## .###.',
  9: '.###. ##.## ##.## .#### ...## .###.',
  skip: '.#####. #...### #..##.# #.##..# ###...# .#####.',
  'skip-all': '##..##. .##..## ..##..# ..##..# .##..## ##..##.',
  reverse: '...#### ....### ...##.# #.##... ###.... ####...',
  draw1: '.....#. .#..##. ###..#. .#...#. .....#. ....###',
  draw2: '....##. .#....# ###...# .#...#. ....#.. ....###',
  draw4: '....#.# .#..#.# ###.#.# .#..### ......# ......#',
  draw5: '....### .#..#.. ###.##. .#....# ......# ....##.',
  'discard-all': '##.#.## ##.#.## ....... .#####. ..###.. ...#...',
  flip: '..####. .#....# ###...# #...### #....#. .####..',
  wild: '....... .rr.bb. rrr.bbb ....... yyy.ggg .yy.gg.',
  roulette: '..rrb.. .rrrbb. rr.#.bb yy.#.gg .yyggg. ..ygg..',
  wild2: '....##. .r....# y#b...# .g...#. ....#.. ....###',
  wild4: '....#.# .r..#.# y#b.#.# .g..### ......# ......#',
  'wild-reverse4': '.r..#.# rrr.#.# ....#.# ....### bbb...# .b....#',
  wild6: '....### .r..#.. y#b.### .g..#.# ....#.# ....###',
  wild10: '....#.### .r..#.#.# y#b.#.#.# .g..#.#.# ....#.#.# ....#.###',
  'wild-color': '....rrr .#..rrr ###.yyy .#..ggg ....bbb ....bbb',
  B: '..###.. ..###.. ####### .#####. ..###.. ...#...',
  R: '##...## .##.##. ..###.. ..###.. .##.##. ##...##',
  W: '...#... ..###.. ####### .#####. .##.##. .#...#.',
};

const WILD_PIXELS = 'rygb';

/** Narrower bitmaps of the card symbols, for cards that are mostly overlapped by the next card. */
const THIN_SYMBOLS: Partial<Record<Value, string>> = {
  0: '### #.# #.# #.# #.# ###',
  1: '.#. ##. .#. .#. .#. ###',
  2: '### ..# ..# ### #.. ###',
  3: '### ..# .## ..# ..# ###',
  4: '#.# #.# #.# ### ..# ..#',
  5: '### #.. ### ..# ..# ###',
  6: '### #.. ### #.# #.# ###',
  7: '### ..# ..# .#. .#. .#.',
  8: '### #.# ### #.# #.# ###',
  9: '### #.# #.# ### ..# ###',
  wild10: '#.### #.#.# #.#.# #.### ..... ry.gb',
  wild: '... r.b r.b ... y.g y.g',
};

/** Returns the bitmap of a card value's symbol at the largest scale that fits a size, or null if no scale fits. */
export function symbolFor(value: Value, { width, height }: BoxSize): string[] | null {
  // On tall Uno cards, leave a margin above and below the large central symbol.
  const largest = height < 9 ? height / 3 : height / 4;
  const scaleOf = (symbol: string, margin: number): number =>
    Math.floor(Math.min((width - margin) / symbol.indexOf(' '), largest));
  const [bold, thin = bold] = [SYMBOLS[value], THIN_SYMBOLS[value]];
  // An Uno card's large digit gets a side margin, so that it does not run into the digit on an overlapping card.
  const boldScale = scaleOf(bold, /^\d/.test(value) ? Math.floor(largest) : 0);
  const [symbol, scale] = scaleOf(thin, 0) > boldScale ? [thin, scaleOf(thin, 0)] : [bold, boldScale];
  return scale > 0 ? enlarge(symbol.split(' '), scale) : null;
}

interface Props {
  readonly pixels: readonly string[];
  readonly ink: Style;
  /** The colour behind an Uno card's multicoloured symbol, such as a wild's. If unset, the symbol has one colour. */
  readonly background: string | undefined;
}

/** Renders the large digit or symbol in the centre of a card. */
export function CardSymbol({ pixels, ink, background }: Props): ReactElement {
  const { cards, mood } = useTheme();
  if (background === undefined) {
    return (
      <Box flexShrink={0}>
        <Text {...ink}>{toHalfBlocks(pixels).join('\n')}</Text>
      </Box>
    );
  }
  const colorAt = (x: number, y: number): string | undefined => {
    const pixel = pixels[y]?.[x];
    const color: Color | undefined = SIDE_COLORS[mood === 'dark' ? 'dark' : 'light'][WILD_PIXELS.indexOf(pixel ?? '.')];
    return color !== undefined ? cards[color] : pixel === '#' ? ink.color : background;
  };
  return (
    <Picture
      width={pixels[0]?.length ?? 0}
      height={pixels.length / 2}
      markAt={(x, y) => halfBlockCell(colorAt(x, 2 * y), colorAt(x, 2 * y + 1))}
    />
  );
}
