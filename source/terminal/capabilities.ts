/** The colour depth and the character set that a terminal supports. */
export interface Capabilities {
  readonly colors: 'none' | '16' | '256' | 'true';
  readonly glyphs: 'unicode' | 'console' | 'ascii';
  /** Whether the terminal is the web page, where Ctrl shortcuts belong to the browser and invitations are links. */
  readonly isBrowser?: boolean;
  /** Whether the terminal is a touch screen, where every target must suit a finger and no text may name a key. */
  readonly isTouch?: boolean;
}

/** The capabilities of the web page, with a mouse and a keyboard. */
export const BROWSER_CAPABILITIES: Capabilities = { colors: 'true', glyphs: 'unicode', isBrowser: true };

type Environment = Readonly<Record<string, string | undefined>>;

/** The environment variables that name a locale, in order of precedence. */
const LOCALE_VARIABLES = ['LC_ALL', 'LC_CTYPE', 'LANG'];

/** The environment variables, other than `TERM`, that a remote client may send to describe its terminal. */
export const TERMINAL_VARIABLES: readonly string[] = ['COLORTERM', 'NO_COLOR', ...LOCALE_VARIABLES];

/**
 * Detects a terminal's capabilities from its environment variables. `colorDepth` is the bits of colour that Node
 * reports for a local terminal. It can only add colours, because Node reports none for a `TERM` that it does not know,
 * or when `CI` is set.
 */
export function capabilitiesOf(env: Environment, ascii: boolean, colorDepth = 0): Capabilities {
  const isConsole = env.TERM?.startsWith('linux');
  const glyphs = ascii || lacksUtf8(env) ? 'ascii' : isConsole ? 'console' : 'unicode';
  return { colors: colorsOf(env, colorDepth), glyphs };
}

function colorsOf(env: Environment, colorDepth: number): Capabilities['colors'] {
  const { TERM = '', COLORTERM = '', NO_COLOR, WT_SESSION, STY, TMUX } = env;
  if (NO_COLOR) return 'none';
  // GNU screen lacks true colour, yet passes on the outer terminal's `COLORTERM`. tmux may use the same `TERM`.
  const isGnuScreen = STY || (TERM.startsWith('screen') && !TMUX);
  // Node goes by the outer terminal's variables too, and the GNU screen that macOS ships has only 16 colours.
  const depth = isGnuScreen ? 0 : colorDepth;
  // Under WSL, Node knows nothing of Windows Terminal, which only `WT_SESSION` reveals.
  if (depth >= 24 || /^(truecolor|24bit)$/.test(COLORTERM) || TERM.endsWith('direct') || WT_SESSION)
    return isGnuScreen ? '256' : 'true';
  return depth >= 8 || /256|kitty|alacritty|foot|ghostty|wezterm/.test(TERM) ? '256' : '16';
}

/** Whether the locale excludes UTF-8. An unset locale, as is usual in a container, does not exclude it. */
function lacksUtf8(env: Environment): boolean {
  const locale = LOCALE_VARIABLES.map((name) => env[name]).find(Boolean) ?? '';
  return /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
}

const ASCII_FALLBACKS: readonly (readonly [glyphs: string, ascii: string])[] = [
  ['┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝', '+'],
  ['┏┓┗┛┃▆▇█▌▐■', '#'],
  ['─·', '-'],
  ['│║', '|'],
  ['▁▂', '_'],
  ['━═▀▃▄▅', '='],
  ['╌░☆', '.'],
  ['╎▒', ':'],
  ['▓', '%'],
  ['❯→►', '>'],
  ['←◄', '<'],
  ['↑▲', '^'],
  ['↓▼↙', 'v'],
  ['●◆★', '*'],
  ['╪╫', '#'],
  ['□', 'o'],
  ['×✓', 'x'],
  ['£', 'L'],
  ['…≈', '~'],
];

/** The program's drawing characters that the Linux console's usual fonts include. */
const ON_CONSOLE = '┌┐└┘├┤┬┴┼─│╔╗╚╝═║·█▌▐▀▄░▒■←→↑↓▲▼£';

const ASCII = new Map(ASCII_FALLBACKS.flatMap(([glyphs, ascii]) => [...glyphs].map((glyph) => [glyph, ascii])));

/** Returns a drawing character, or its ASCII fallback if the terminal lacks it. Letters, as in names, never change. */
export function glyphFor(text: string, glyphs: Capabilities['glyphs']): string {
  if (glyphs === 'unicode' || (glyphs === 'console' && ON_CONSOLE.includes(text))) return text;
  return ASCII.get(text) ?? text;
}

/** Replaces each drawing character in a text with its ASCII fallback, if the terminal lacks that character. */
export function withGlyphs(text: string, glyphs: Capabilities['glyphs']): string {
  return Array.from(text, (character) => glyphFor(character, glyphs)).join('');
}

/** Returns the input device that instructions should speak of. A player in a browser may never have used a terminal. */
export function inputDeviceOf({ isTouch, isBrowser }: Capabilities): 'touch' | 'mouse' | 'keys' {
  return isTouch ? 'touch' : isBrowser ? 'mouse' : 'keys';
}
