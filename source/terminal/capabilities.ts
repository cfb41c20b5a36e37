/** What a terminal can show. */
export interface Capabilities {
  readonly colors: 'none' | '16' | '256' | 'true';
  readonly glyphs: 'unicode' | 'console' | 'ascii';
  /** Whether it is the web page, which leaves Ctrl to the browser, and whose user has a link to pass on. */
  readonly isBrowser?: boolean;
}

/** What the web page can show. */
export const BROWSER: Capabilities = { colors: 'true', glyphs: 'unicode', isBrowser: true };

type Environment = Readonly<Record<string, string | undefined>>;

/** The variables that name a locale. The first that is set decides. */
const LOCALE_VARIABLES = ['LC_ALL', 'LC_CTYPE', 'LANG'];

/** The variables that a terminal at the far end of a connection may send beside its `TERM`. */
export const TERMINAL_VARIABLES: readonly string[] = ['COLORTERM', 'NO_COLOR', ...LOCALE_VARIABLES];

/** A terminal's abilities by its own environment. Nothing else in it counts, so `CI` changes nothing. */
export function capabilitiesOf(env: Environment, ascii: boolean): Capabilities {
  const isConsole = env.TERM?.startsWith('linux');
  return { colors: colorsOf(env), glyphs: ascii || lacksUtf8(env) ? 'ascii' : isConsole ? 'console' : 'unicode' };
}

function colorsOf({ TERM = '', COLORTERM = '', NO_COLOR, WT_SESSION, STY, TMUX }: Environment): Capabilities['colors'] {
  if (NO_COLOR) return 'none';
  // GNU screen drops true colour, yet passes on the variables of the terminal around it. tmux may use the same TERM.
  const isGnuScreen = STY || (TERM.startsWith('screen') && !TMUX);
  if (/^(truecolor|24bit)$/.test(COLORTERM) || TERM.endsWith('direct') || WT_SESSION)
    return isGnuScreen ? '256' : 'true';
  return /256|kitty|alacritty|foot|ghostty|wezterm/.test(TERM) ? '256' : '16';
}

/** Whether the locale rules UTF-8 out. Having none, as in a container, says nothing about the terminal. */
function lacksUtf8(env: Environment): boolean {
  const locale = LOCALE_VARIABLES.map((name) => env[name]).find(Boolean) ?? '';
  return /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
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
  ['£', 'L'],
  ['…≈', '~'],
];

/** Those of the program's glyphs that the Linux console's usual fonts have. */
const ON_CONSOLE = '┌┐└┘├┤┬┴┼─│·█▌▐▀▄░▒■←→↑↓▲▼£';

const ASCII = new Map(ASCII_FALLBACKS.flatMap(([glyphs, ascii]) => [...glyphs].map((glyph) => [glyph, ascii])));

/** A character as a terminal can show it. Only the program's own drawing changes: people's names stay as they are. */
export function glyphFor(text: string, glyphs: Capabilities['glyphs']): string {
  if (glyphs === 'unicode' || (glyphs === 'console' && ON_CONSOLE.includes(text))) return text;
  return ASCII.get(text) ?? text;
}

/** A text with each of its characters as a terminal can show it. */
export function withGlyphs(text: string, glyphs: Capabilities['glyphs']): string {
  return Array.from(text, (character) => glyphFor(character, glyphs)).join('');
}
