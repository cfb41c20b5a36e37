/** The escape code that switches to the alternate screen, which leaves the shell's own screen as it was. */
export const ALTERNATE_SCREEN = '\x1b[?1049h';

/** Returns the escape codes that prepare a terminal for a full-screen app, such as by turning on mouse reports. */
export function setModes(mouse: boolean): string {
  // `ESC >` takes the keypad out of application mode, in which some terminals send its + and - as function keys.
  return `\x1b>\x1b[?25l\x1b[?7l\x1b[?2004h${mouse ? '\x1b[?1000h\x1b[?1006h' : ''}`;
}

/** Returns the escape codes that restore a terminal's modes and its original screen. */
export function restoreModes(mouse: boolean): string {
  // The Linux console, and GNU screen by default, have no alternate screen. Unless the screen is cleared on exit, the
  // shell's prompt would appear in the middle of the game.
  const wipe = '\x1b[2J\x1b[H';
  return `\x1b[m${mouse ? '\x1b[?1006l\x1b[?1000l' : ''}\x1b[?2004l\x1b[?7h${wipe}\x1b[?1049l\x1b[?25h`;
}
