import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLORS, type Color, type Value } from '../../../games/uno/card.ts';
import { Picture, twoPixels } from '../../components/text/picture.tsx';
import { enlarge, inBlocks } from '../../components/text/pixels.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';

/** Each symbol's six rows of pixels, parted by spaces. A letter is a pixel of the colour that starts with it. */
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
  reverse: '...#### ....### ...##.# #.##... ###.... ####...',
  draw2: '....##. .#....# ###...# .#...#. ....#.. ....###',
  wild: '....... .rr.bb. rrr.bbb ....... yyy.ggg .yy.gg.',
  wild4: '....#.# .r..#.# y#b.#.# .g..### ......# ......#',
  B: '..###.. ..###.. ####### .#####. ..###.. ...#...',
  R: '##...## .##.##. ..###.. ..###.. .##.##. ##...##',
  W: '...#... ..###.. ####### .#####. .##.##. .#...#.',
};

/** Thinner symbols, for a card of which only a strip shows. */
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
  wild: '... r.b r.b ... y.g y.g',
};

/** The pixels of the largest form of a value's symbol that fits a size. Null if none does. */
export function symbolFor(value: Value, { width, height }: BoxSize): string[] | null {
  // A tall card keeps some air around its symbol.
  const largest = height < 9 ? height / 3 : height / 4;
  const scaleOf = (symbol: string, margin: number): number =>
    Math.floor(Math.min((width - margin) / symbol.indexOf(' '), largest));
  const [bold, thin = bold] = [SYMBOLS[value], THIN_SYMBOLS[value]];
  // A numeral that filled its strip would run into the next card's.
  const boldScale = scaleOf(bold, /^\d/.test(value) ? Math.floor(largest) : 0);
  const [symbol, scale] = scaleOf(thin, 0) > boldScale ? [thin, scaleOf(thin, 0)] : [bold, boldScale];
  return scale > 0 ? enlarge(symbol.split(' '), scale) : null;
}

interface Props {
  readonly pixels: readonly string[];
  readonly ink: Style;
  /** What it lies on, if its pixels are to have their own colours. */
  readonly ground: string | undefined;
}

/** A card's large numeral or sign. */
export function CardSymbol({ pixels, ink, ground }: Props): ReactElement {
  const { cards } = useTheme();
  if (ground === undefined) {
    return (
      <Box flexShrink={0}>
        <Text {...ink}>{inBlocks(pixels).join('\n')}</Text>
      </Box>
    );
  }
  const colorAt = (x: number, y: number): string | undefined => {
    const pixel = pixels[y]?.[x];
    const color: Color | undefined = COLORS.find((name) => name.charAt(0) === pixel);
    return color !== undefined ? cards[color] : pixel === '#' ? ink.color : ground;
  };
  return (
    <Picture
      width={pixels[0]?.length ?? 0}
      height={pixels.length / 2}
      markAt={(x, y) => twoPixels(colorAt(x, 2 * y), colorAt(x, 2 * y + 1))}
    />
  );
}
