import { setTimeout as sleep } from 'node:timers/promises';
import xterm, { type Terminal } from '@xterm/headless';
import { GLANCE_MS } from '../../source/core/exposure.ts';
import { at } from '../../source/core/lists.ts';

/** The bytes of the keys that tests press by name. */
export const KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  delete: '\x1b[3~',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  ctrlC: '\x03',
  ctrlL: '\f',
  ctrlU: '\x15',
  ctrlZ: '\x1a',
};

/** How long a test waits for a condition. It is long so that tests also pass on a busy machine. */
export const PATIENCE_MS = 30_000;

/** Waits for as long as a person takes to see a button, since a click that comes sooner does not count. */
export function glance(): Promise<void> {
  return sleep(GLANCE_MS + 50);
}

/** An emulated terminal that a test types into and reads, whatever is at the other end. */
export class Screen {
  /** Every byte received so far. */
  raw = '';
  readonly watchers = new Set<() => void>();
  readonly terminal: Terminal;

  constructor(
    readonly send: (keys: string) => void,
    { columns = 80, rows = 24 } = {},
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  /** Takes output from the program. */
  receive(data: string): void {
    this.raw += data;
    this.terminal.write(data, () => {
      for (const watcher of [...this.watchers]) watcher();
    });
  }

  /** The rows that are showing. */
  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** How many times the program has cleared the screen. */
  get clears(): number {
    return this.raw.split('\x1b[2J').length - 1;
  }

  /** Whether the screen holds a text or a pattern. */
  shows(wanted: string | RegExp): boolean {
    return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
  }

  /** Sends keys, by name or as they are, in one chunk. */
  press(...keys: string[]): void {
    this.send(keys.map((key) => KEYS[key] ?? key).join(''));
  }

  /** Waits until the screen holds a text or a pattern, or a function gives true. */
  until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const isMet = typeof wanted === 'function' ? wanted : () => this.shows(wanted);
    return new Promise((resolve, reject) => {
      const settle = (outcome: () => void) => {
        clearTimeout(timer);
        this.watchers.delete(check);
        outcome();
      };
      // Half a frame is not yet on show.
      const check = (): unknown => !this.terminal.modes.synchronizedOutputMode && isMet() && settle(resolve);
      const timer = setTimeout(
        () => settle(() => reject(new Error(`Waited for ${wanted}, but saw:\n${this.text}`))),
        PATIENCE_MS,
      );
      this.watchers.add(check);
      check();
    });
  }

  /** Presses keys, and waits for the screen to change. */
  async act(...keys: string[]): Promise<void> {
    const before = this.text;
    this.press(...keys);
    await this.until(() => this.text !== before);
  }

  /** Moves the cursor down to the choice that starts with a label, and presses Enter. */
  async choose(label: string): Promise<void> {
    await this.until(label);
    for (let step = 0; !this.shows(`❯ ${label}`); step++) {
      if (step > 60) throw new Error(`The cursor never reached ${label}:\n${this.text}`);
      await this.act('down');
    }
    this.press('enter');
  }

  /** Clicks on a choice once it has been there for a glance, which is less work than walking the cursor to it. */
  async pick(label: string): Promise<void> {
    await this.until(label);
    await glance();
    this.click(label);
  }

  /** Clicks on the first place where a text shows. */
  click(text: string): void {
    const row = this.lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`There is no ${text} to click on:\n${this.text}`);
    const place = `${at(this.lines, row).indexOf(text) + 1};${row + 1}`;
    this.send(`\x1b[<0;${place}M\x1b[<0;${place}m`);
  }
}

/** Returns the arrow that a player would press to bring the cursor nearer to a label. One out of sight is below. */
export function arrowTowards(label: string, text: string): 'up' | 'down' | 'left' | 'right' {
  const rows = text.split('\n');
  const cursorRow = rows.findLastIndex((row) => row.includes('❯'));
  const isButton = (row: string): boolean => row.includes(`  ${label}`);
  const distance = (row: number): number => Math.abs(row - cursorRow);
  const [labelRow] = rows.flatMap((row, y) => (isButton(row) ? y : [])).sort((a, b) => distance(a) - distance(b));
  if (labelRow === undefined || labelRow > cursorRow) return 'down';
  if (labelRow < cursorRow) return 'up';
  const row = rows[labelRow] ?? '';
  return row.indexOf(`  ${label}`) < row.indexOf('❯') ? 'left' : 'right';
}
