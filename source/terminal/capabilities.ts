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
  ['┏┓┗┛┃▆▇█▌▐■', '#'],
  ['─·', '-'],
  ['│', '|'],
  ['▁▂', '_'],
  ['━▀▃▄▅', '='],
  ['╌░', '.'],
  ['╎▒', ':'],
  ['▓', '%'],
  ['❯→►', '>'],
  ['←◄', '<'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['●◆', '*'],
  ['╪╫', '#'],
  ['□', 'o'],
  ['×', 'x'],
  ['…≈', '~'],
];

/** Those of the program's glyphs that the Linux console's usual fonts have. */
const ON_CONSOLE = '┌┐└┘├┤┬┴┼─│·█▌▐▀▄░▒■←→↑↓▲▼';

const ASCII = new Map(ASCII_FALLBACKS.flatMap(([glyphs, ascii]) => [...glyphs].map((glyph) => [glyph, ascii])));

/** A character as a terminal can show it. Only the program's own drawing changes: people's names stay as they are. */
export function glyphFor(text: string, glyphs: Capabilities['glyphs']): string {
  if (glyphs === 'unicode' || (glyphs === 'console' && ON_CONSOLE.includes(text))) return text;
  return ASCII.get(text) ?? text;
}
