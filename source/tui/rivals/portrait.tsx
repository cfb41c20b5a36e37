import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { RivalId } from '../../core/game/rivals.ts';
import { halfBlockCell, Picture } from '../components/text/picture.tsx';
import { enlarge } from '../components/text/pixels.ts';
import { useTheme } from '../hooks/use-theme.ts';

/** The size of a portrait in cells, before it is enlarged. A cell is two pixels high. */
export const PORTRAIT = { width: 11, height: 4 };

/** The colour of each letter in a portrait's pixels. All are in the 256-colour palette. */
const PALETTE: Readonly<Record<string, string>> = {
  k: '#080808',
  w: '#ffffff',
  p: '#ff87af',
  y: '#ffd700',
  o: '#ff8700',
  g: '#5fd75f',
  l: '#d7ffaf',
  r: '#d7875f',
  b: '#875f00',
  R: '#d70000',
  t: '#d7af87',
  s: '#9e9e9e',
  e: '#afff00',
  B: '#af5f00',
  v: '#af87d7',
  V: '#d7d7ff',
};

/** Each rival's face as rows of pixels, and as rows of plain characters for a terminal with few colours. */
const FACES: Readonly<Record<RivalId, { readonly pixels: string; readonly lines: readonly string[] }>> = {
  pip: {
    pixels: '.....y..... ...yyyyy... ..yyyyyyy.. .yykyyykyy. .yyyyoyyyy. .ypyoooypy. ..yyyyyyy.. ...o...o...',
    lines: ['   ,,    ', '  (o o)  ', '  ( v )  ', "   ' '   "],
  },
  moss: {
    pixels: '.www...www. .wkw...wkw. gwwwgggwwwg ggggggggggg gkgggggggkg ggkkkkkkkgg .ggggggggg. ..lllllll..',
    lines: [' (o) (o) ', ' /     \\ ', ' \\ \\_/ / ', "  '---'  "],
  },
  rusty: {
    pixels: '...rrrrr... bbrrrrrrrbb bbrkrrrkrbb bbrrrwrrrbb bbrwwkwwrbb b.wwwwwww.b ...wwpww... ....RpR....',
    lines: [' __---__ ', 'U o   oU ', ' \\  @  / ', "  '-U-'  "],
  },
  hazel: {
    pixels: '.tt.....tt. .tptttttpt. ..ttttttt.. .ttktttktt. wwwttpttwww wwwwwkwwwww wwwwwwwwwww .wwtt.ttww.',
    lines: [' o_____o ', ' ( o o ) ', '((  w  ))', "  ''-''  "],
  },
  mags: {
    pixels: 's.........s ss.......ss spsssssssps sseksssekss sssssssssss wwssspsssww .sswwkwwss. ..sswwwss..',
    lines: [' /\\___/\\ ', '( o   o )', '=(  Y  )=', "  '-^-'  "],
  },
  bruno: {
    pixels: 'BBB.....BBB BtBBBBBBBtB .BBBBBBBBB. BBBkBBBkBBB BBBBtttBBBB BBBttkttBBB .BBtttttBB. ..BBtRtBB..',
    lines: ['()_____()', ' ( o o ) ', ' ( (_) ) ', "  '---'  "],
  },
  vix: {
    pixels: 'k.........k oo.......oo owooooooowo ooooooooooo ookkoookkoo wwwooooowww ..wwwowww.. ....wkw....',
    lines: ['|\\_____/|', '| >   < |', ' \\_   _/ ', '   \\v/   '],
  },
  olive: {
    pixels: 'v.........v vvvvvvvvvvv vwwwvvvwwwv vwkwwvwwkwv vwwwvyvwwwv vvvvvyvvvvv .vVvVvVvVv. ..y.y.y.y..',
    lines: [' ,_____, ', '((o) (o))', ' (  v  ) ', '  "---"  '],
  },
};

/** Renders a rival's face. It fills `scale` times the portrait's size, where the terminal can draw pixels. */
export function Portrait({ rival, scale = 1 }: { readonly rival: RivalId; readonly scale?: number }): ReactElement {
  const theme = useTheme();
  const { pixels, lines } = FACES[rival];
  const size = { width: scale * PORTRAIT.width, height: scale * PORTRAIT.height };
  if (!theme.isPainted || !theme.hasBlocks)
    return (
      <Box {...size} flexShrink={0} justifyContent="center" alignItems="center">
        <Text {...theme.text}>{lines.join('\n')}</Text>
      </Box>
    );
  const rows = enlarge(pixels.split(' '), scale);
  const colorAt = (x: number, y: number): string | undefined => PALETTE[rows[y]?.[x] ?? ''];
  return <Picture {...size} markAt={(x, y) => halfBlockCell(colorAt(x, 2 * y), colorAt(x, 2 * y + 1))} />;
}
