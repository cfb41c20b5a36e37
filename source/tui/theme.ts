import type { TextProps } from 'ink';
import { channelsOf, HUES, type Hue, hexOf } from '../core/colors.ts';
import { at } from '../core/lists.ts';
import type { Capabilities } from '../terminal/capabilities.ts';

/** The colours and attributes of a piece of text, as props to spread onto Ink's `Text`. */
export type Style = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'dimColor' | 'inverse' | 'underline'>;

/** The text styles, by purpose, that are legible on one kind of background. */
export interface TextStyles {
  readonly text: Style;
  readonly muted: Style;
  readonly good: Style;
  readonly warning: Style;
}

type CardColors = Readonly<Record<'red' | 'yellow' | 'green' | 'blue' | 'wild' | keyof typeof DARK_SIDE, string>>;

/** A look of the card table other than its usual green: that of Uno Flip's dark side, or of Uno No Mercy. */
export type Mood = 'dark' | 'fierce';

/** All the colours of the interface, by purpose. The top-level text styles are for dark backgrounds. */
export interface Theme extends TextStyles {
  /** Whether the theme gives areas background colours. If not, they are outlined with box-drawing lines instead. */
  readonly isPainted: boolean;
  /** Whether the terminal has the half-block characters that large letters are drawn with. */
  readonly hasBlocks: boolean;
  /** Whether the terminal has enough colours to show a slightly darker shade of any colour. */
  readonly hasShades: boolean;
  readonly backgrounds: Partial<
    Record<
      | 'screen'
      | 'page'
      | 'felt'
      | 'panel'
      | 'raised'
      | 'paper'
      | 'tile'
      | 'otherTile'
      | 'corner'
      | 'fadedTile'
      | 'focus'
      | 'danger',
      string
    >
  >;
  /** The backgrounds that each mood replaces, and the mood that is in force, if any. */
  readonly moods: Partial<Record<Mood, Theme['backgrounds']>>;
  readonly mood?: Mood;
  /** The text styles for light backgrounds, such as Monopoly's cards and board tiles. */
  readonly onPaper: TextStyles;
  readonly accent: Style;
  readonly selected: Style;
  readonly button: Style;
  readonly hues: Readonly<Record<Hue, string>>;
  /** The colours of Uno card faces. `fadedCards` has the dimmed colours for cards that cannot be played. */
  readonly cards: CardColors;
  readonly fadedCards: CardColors;
  readonly seats: readonly string[];
}

const BLACK = '#080808';
const WHITE = '#ffffff';
const GOLD = '#ffd75f';
/** The colours of Uno Flip's dark side, which are bright because they are drawn on black. */
const DARK_SIDE = { pink: '#ff5faf', teal: '#00d7d7', orange: '#ff8700', purple: '#af87ff' };

const TRUE_COLOR: Theme = {
  isPainted: true,
  hasShades: true,
  hasBlocks: true,
  backgrounds: {
    screen: '#0b1512',
    page: '#14452f',
    felt: '#14452f',
    panel: '#0f261d',
    raised: '#24503e',
    paper: '#fdfbf3',
    tile: '#f3eedb',
    otherTile: '#e2ddc6',
    corner: '#cde6d0',
    fadedTile: '#b9b7ab',
    focus: GOLD,
    danger: '#5e0f14',
  },
  moods: {
    dark: { page: '#2a1b4d', panel: '#170f2c', raised: '#44307a' },
    fierce: { page: '#33282a', panel: '#1c1416', raised: '#57393c' },
  },
  text: { color: '#f2f5ef' },
  muted: { color: '#b2cabd' },
  good: { color: '#87ef9f' },
  warning: { color: '#ffafa0' },
  onPaper: {
    text: { color: '#1c1c1c' },
    muted: { color: '#444444' },
    good: { color: '#005f00' },
    warning: { color: '#870000' },
  },
  accent: { color: GOLD, bold: true },
  selected: { color: BLACK, backgroundColor: GOLD, bold: true },
  button: { color: '#f2f5ef', backgroundColor: '#2b6349' },
  hues: HUES,
  cards: { red: '#d7191f', yellow: '#ffcd1f', green: '#11863c', blue: '#1463d6', wild: '#1c1c22', ...DARK_SIDE },
  fadedCards: {
    red: '#7f2a2a',
    yellow: '#776621',
    green: '#235c37',
    blue: '#27467a',
    wild: '#303036',
    pink: '#96386f',
    teal: '#14706e',
    orange: '#8c5314',
    purple: '#634a9e',
  },
  // Monopoly's eight seats get colours that no set of streets has, starting with turquoise, lavender, lime and salmon.
  seats: ['#00ffd7', '#d7afff', '#afff00', '#ffafaf', '#ffffff', '#87d787', '#ffd7ff', '#afffd7', '#d7af87', '#ffffaf'],
};

// The 256-colour palette lacks dark and pale tints, so converting the true-colour theme would merge distinct colours.
const COLORS_256: Theme = {
  ...TRUE_COLOR,
  hasShades: false,
  backgrounds: {
    screen: '#121212',
    page: '#262626',
    felt: '#005f00',
    panel: '#1c1c1c',
    raised: '#3a3a3a',
    paper: WHITE,
    tile: '#eeeeee',
    otherTile: '#dadada',
    corner: '#d7ffd7',
    fadedTile: '#bcbcbc',
    focus: GOLD,
    danger: '#5f0000',
  },
  moods: { dark: { page: '#00005f' }, fierce: { page: '#303030', raised: '#4e4e4e' } },
  cards: { red: '#d70000', yellow: '#ffd700', green: '#008700', blue: '#005fd7', wild: '#1c1c1c', ...DARK_SIDE },
  fadedCards: {
    red: '#870000',
    yellow: '#5f5f00',
    green: '#005f00',
    blue: '#000087',
    wild: '#303030',
    pink: '#87005f',
    teal: '#005f5f',
    orange: '#875f00',
    purple: '#5f0087',
  },
  muted: { color: '#d0d0d0' },
  warning: { color: '#ffd7af' },
  button: { color: WHITE, backgroundColor: '#008700' },
};

// With 16 colours, ordinary text keeps the terminal's default colours. Coloured text uses mid-tones, which are legible
// on dark and light backgrounds, with hues far enough apart to stay distinct in the 16-colour palette.
const MID_TONES: Theme['hues'] = {
  red: '#e5484d',
  orange: '#e8791d',
  yellow: '#c9a100',
  green: '#2f9e55',
  cyan: '#1a9fbf',
  blue: '#4a74f0',
  purple: '#9b59d0',
  pink: '#dd55a5',
  brown: '#a5683a',
  olive: '#7f9a1e',
  grey: '#8b8b8b',
};
const SEAT_HUES: readonly Hue[] = [
  'cyan',
  'orange',
  'green',
  'purple',
  'pink',
  'blue',
  'yellow',
  'red',
  'olive',
  'brown',
];
const UNPAINTED_CARDS: CardColors = { ...MID_TONES, teal: MID_TONES.cyan, wild: MID_TONES.purple };
const UNPAINTED_TEXT: TextStyles = {
  text: {},
  muted: { dimColor: true },
  good: { color: MID_TONES.green },
  warning: { color: MID_TONES.red },
};

const COLORS_16: Theme = {
  ...UNPAINTED_TEXT,
  isPainted: false,
  hasShades: false,
  hasBlocks: true,
  backgrounds: {},
  moods: {},
  onPaper: UNPAINTED_TEXT,
  accent: { color: MID_TONES.cyan, bold: true },
  selected: { inverse: true, bold: true },
  button: {},
  hues: MID_TONES,
  cards: UNPAINTED_CARDS,
  fadedCards: UNPAINTED_CARDS,
  seats: SEAT_HUES.map((hue) => MID_TONES[hue]),
};

const ASCII: Theme = { ...COLORS_16, hasBlocks: false };

/** Returns the theme for a terminal. A monochrome terminal gets the 16-colour theme, whose colours are not output. */
export function themeFor({ colors, glyphs }: Capabilities): Theme {
  if (glyphs === 'ascii') return ASCII;
  if (colors === 'true') return TRUE_COLOR;
  return colors === '256' ? COLORS_256 : COLORS_16;
}

/** Returns a theme with the backgrounds of a mood. */
export function themeInMood(theme: Theme, mood: Mood): Theme {
  // Purple is a colour of the dark side, so without backgrounds its wilds cannot have their usual purple outline.
  const wild = mood === 'dark' && !theme.isPainted ? { wild: theme.hues.yellow } : {};
  return {
    ...theme,
    mood,
    backgrounds: { ...theme.backgrounds, ...theme.moods[mood] },
    cards: { ...theme.cards, ...wild },
    fadedCards: { ...theme.fadedCards, ...wild },
  };
}

/** Returns the colour that identifies a seat's player. */
export function seatColor({ seats }: Theme, seat: number): string {
  return at(seats, seat % seats.length);
}

/**
 * Adapts a colour to the theme. A theme without background colours draws on the terminal's own background, which may be
 * dark or light, so black, white and the standard hues are replaced with mid-tones.
 */
export function themedColor({ isPainted, hues }: Theme, color: string): string {
  if (isPainted) return color;
  const channels = channelsOf(color);
  const [hue] = Object.entries(HUES).find(([, own]) => own === color) ?? [];
  const [, midTone] = Object.entries(hues).find(([name]) => name === hue) ?? [];
  return midTone ?? (Math.max(...channels) - Math.min(...channels) < 24 ? hues.grey : color);
}

/** Returns a slightly darker shade of a colour, or the colour unchanged if the terminal has too few colours. */
export function shade({ hasShades }: Theme, color: string): string {
  return hasShades ? hexOf(channelsOf(color).map((channel) => 0.9 * channel)) : color;
}

/** Returns black or white, whichever has more contrast with a background colour. */
function textColorOn(background: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(background).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? BLACK : WHITE;
}

/** Returns the style for bold text on a coloured background. Unpainted themes use inverse video instead. */
export function filledStyle({ isPainted }: Theme, color: string): Style {
  return isPainted
    ? { color: textColorOn(color), backgroundColor: color, bold: true }
    : { color, inverse: true, bold: true };
}

/** Returns the background colour and text style of a coloured box. Themes without backgrounds colour only the text. */
export function bandStyle(
  { isPainted }: Theme,
  color: string,
): { readonly background: string | undefined; readonly ink: Style } {
  return {
    background: isPainted ? color : undefined,
    ink: { color: isPainted ? textColorOn(color) : color, bold: true },
  };
}
