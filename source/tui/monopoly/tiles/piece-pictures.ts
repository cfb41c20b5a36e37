import { toHalfBlocks } from '../../components/text/pixels.ts';

/** The size of a piece's picture in cells. A cell is two pixels high. */
export const PIECE_PICTURE = { width: 9, height: 3 };

const PAWN = '...###... ...###... ....#.... ...###... ..#####.. .#######.';

/** The silhouettes of the pieces, by name. Each lists its rows of pixels from the top. */
const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    thimble: '...###... ..#.#.#.. ..##.##.. ..#.#.#.. ..#####.. .#######.',
    'top hat': '......... ..####... ..####... ..####... ..####... ########.',
    boot: '.####.... ..###.... ..###.... ..#####.. ..####### ..##.####',
    battleship: '...#..... ...#.#... ..#####.. ......... ######### .#######.',
    racecar: '......... ##....... .#.###... ######### ######### .##...##.',
    lantern: '...###... ....#.... ..#####.. ..#...#.. ..#.#.#.. ..#####..',
    teapot: '....#.... #..###... #.####### .######.# ..####### ...###...',
    anchor: '....#.... ..#####.. ....#.... #...#...# ##..#..## ..#####..',
    'black cab': '......... .#####... .#.#.#... ######### ######### .##...##.',
    'bowler hat': '......... ...###... ..#####.. ..#####.. #.#####.# .#######.',
    corgi: '......#.# #.....### .######## .######.. .######.. .#....#..',
    'red bus': '######### #.#.#.#.# ######### #.#.#.#.# ######### .##...##.',
    umbrella: '..#####.. .#######. ######### ....#.... ....#.... ...##....',
    'post box': '...###... ..#####.. ..#...#.. ..#####.. ..#####.. .#######.',
    raven: '.....##.. ....##### ...####.. .#####... ###.#.... ....##...',
    crown: '#...#...# ##.###.## ######### #.##.##.# ######### .........',
  }),
);

/** Returns the rows of half blocks that draw a piece. A piece that a custom board has named is drawn as a pawn. */
export function pictureOfPiece(piece: string): string[] {
  return toHalfBlocks((PICTURES.get(piece.toLowerCase()) ?? PAWN).split(' '));
}
