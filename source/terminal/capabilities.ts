/** What a terminal can show. */
export interface Capabilities {
  readonly colors: 'none' | '16' | '256' | 'true';
  readonly glyphs: 'unicode' | 'console' | 'ascii';
  readonly hasAlternateScreen: boolean;
}

/** A terminal's abilities by its own environment. Nothing else in it counts, so `CI` changes nothing. */
export function capabilitiesOf(env: Readonly<Record<string, string | undefined>>, ascii: boolean): Capabilities {
  const term = env.TERM ?? '';
  const isConsole = term.startsWith('linux');
  let colors: Capabilities['colors'] = '16';
  if (/256|kitty|alacritty|foot|ghostty|wezterm/.test(term)) colors = '256';
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || term.endsWith('direct') || env.WT_SESSION) colors = 'true';
  if (env.NO_COLOR) colors = 'none';
  return { colors, glyphs: ascii ? 'ascii' : isConsole ? 'console' : 'unicode', hasAlternateScreen: !isConsole };
}

const ASCII_FALLBACKS: readonly (readonly [glyphs: string, ascii: string])[] = [
  ['┌┐└┘├┤┬┴┼╭╮╰╯', '+'],
  ['┏┓┗┛┃█▌▐■', '#'],
  ['─·', '-'],
  ['│', '|'],
  ['━▀▄', '='],
  ['╌░', '.'],
  ['╎▒', ':'],
  ['▓', '%'],
  ['❯→►', '>'],
  ['←◄', '<'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['●', '*'],
  ['…', '~'],
];

/** Those of the program's glyphs that the Linux console's usual fonts have. */
const ON_CONSOLE = '┌┐└┘├┤┬┴┼─│·█▌▐▀▄░▒■←→↑↓▲▼';

const ASCII = new Map(ASCII_FALLBACKS.flatMap(([glyphs, ascii]) => [...glyphs].map((glyph) => [glyph, ascii])));

/** A character as a terminal can show it. Only the program's own drawing changes: people's names stay as they are. */
export function glyphFor(text: string, glyphs: Capabilities['glyphs']): string {
  if (glyphs === 'unicode' || (glyphs === 'console' && ON_CONSOLE.includes(text))) return text;
  return ASCII.get(text) ?? text;
}

/** The parameters that set a text colour, or a background, as nearly as a terminal can. */
export function colorCode(color: number, isBackground: boolean, colors: Capabilities['colors']): string {
  const channels = [color >> 16, (color >> 8) & 255, color & 255];
  const [red = 0, green = 0, blue = 0] = channels;
  const layer = isBackground ? 48 : 38;
  if (colors === 'true') return `${layer};2;${red};${green};${blue}`;
  if (colors === '256') {
    const step = (channel: number): number => (channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40)));
    return `${layer};5;${16 + 36 * step(red) + 6 * step(green) + step(blue)}`;
  }
  return String(basicCode(red, green, blue, isBackground) + (isBackground ? 10 : 0));
}

/** Chosen by hue, not by distance, which would turn most mid-tones grey. */
function basicCode(red: number, green: number, blue: number, isBackground: boolean): number {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 24) return red < 128 ? 30 : 97;
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * (180 / Math.PI) + 360) % 360;
  const sectors: readonly (readonly [below: number, code: number])[] = [
    [15, 31],
    [38, 91],
    [75, 33],
    [165, 32],
    [205, 36],
    // Plain blue text is hard to read on black.
    [255, isBackground ? 34 : 94],
    [300, 35],
    [345, 95],
  ];
  return sectors.find(([below]) => hue < below)?.[1] ?? 31;
}
