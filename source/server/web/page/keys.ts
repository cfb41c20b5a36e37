/** What each button types, by its name. */
export const BUTTON_KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  back: '\x1b',
};

/** Ctrl+U, which empties a text field. */
export const CLEAR_FIELD = '\x15';

/** What a terminal sends before a paste. */
export const PASTE_START = '\x1b[200~';

/** What it sends after one. */
export const PASTE_END = '\x1b[201~';
