import type { Terminal } from '@xterm/xterm';
import type { OpenField } from '../terminal/context.ts';
import { element } from './elements.ts';

/** The key sequence that each on-screen button sends, by the button's name. */
const BUTTON_KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  back: '\x1b',
};

/** Ctrl+U, which empties a text field. */
const CLEAR_FIELD = '\x15';

/** The escape sequence that starts a bracketed paste. */
const PASTE_START = '\x1b[200~';

/** The escape sequence that ends a bracketed paste. */
const PASTE_END = '\x1b[201~';

const REPEAT = { afterMs: 400, everyMs: 90 };

/** Touch input for the terminal: taps become clicks, buttons send keys, and the keyboard opens only for text fields. */
export class TouchControls {
  private readonly form = element('typing', HTMLFormElement);
  private readonly text = element('text', HTMLInputElement);
  /** The media query for touch screens, as in page.css. Its result changes when a laptop is folded into a tablet. */
  private readonly isTouch = matchMedia('(pointer: coarse)');
  private repeat: number | undefined;

  constructor(
    private readonly terminal: Terminal,
    box: HTMLElement,
  ) {
    // On a touch screen, `inputmode="none"` hides the on-screen keyboard, while a physical keyboard still works.
    const setMode = (): void => terminal.textarea?.setAttribute('inputmode', this.isTouch.matches ? 'none' : 'text');
    setMode();
    this.isTouch.addEventListener('change', setMode);
    box.addEventListener('click', (event) => this.isTouch.matches && this.tap(event));
    for (const button of element('buttons', HTMLElement).querySelectorAll('button')) this.wire(button);
    // Phone keyboards rewrite whole words, so each edit clears the game's text field and pastes the full text again.
    this.text.addEventListener('input', () => terminal.input(CLEAR_FIELD + PASTE_START + this.text.value + PASTE_END));
    this.text.addEventListener('focus', () => this.text.inputMode === 'numeric' && this.text.select());
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      terminal.input('\r');
    });
    // Safari overlays its keyboard and scrolls the page instead of resizing it, so resize the body to the visible area.
    visualViewport?.addEventListener('resize', () => {
      document.body.style.height = `${(visualViewport?.height ?? 0) * (visualViewport?.scale ?? 1)}px`;
      scrollTo(0, 0);
    });
  }

  /** Shows a native input box for the text field that is open in the game, or hides the box if given null. */
  showField(field: OpenField | null): void {
    const { form, text } = this;
    const isNew = form.hidden;
    form.hidden = field === null || !this.isTouch.matches;
    if (field === null || form.hidden) {
      if (!isNew) this.terminal.focus();
      return;
    }
    text.inputMode = field.isAmount ? 'numeric' : 'text';
    text.maxLength = field.maxLength;
    // Do not overwrite the input box while the player is typing, because its text is newer than the game's.
    if (isNew || document.activeElement !== text) text.value = field.text;
    // Focusing the input box opens a phone's keyboard (in Safari, only after a tap). A box for an amount of money is
    // not focused, because the player can set the amount with the on-screen arrow buttons.
    if (isNew && !field.isAmount) text.focus();
  }

  private tap({ clientX, clientY }: MouseEvent): void {
    const { terminal } = this;
    const area = terminal.element?.getBoundingClientRect();
    if (area === undefined) return;
    const column = Math.floor(((clientX - area.left) / area.width) * terminal.cols) + 1;
    const row = Math.floor(((clientY - area.top) / area.height) * terminal.rows) + 1;
    if (column > 0 && row > 0) terminal.input(`\x1b[<0;${column};${row}M`);
  }

  /** Binds an on-screen button. Arrows fire on touch and auto-repeat. Enter and Back fire once, on a completed tap. */
  private wire(button: HTMLButtonElement): void {
    const key = BUTTON_KEYS[button.name] ?? '';
    const press = (nextMs: number): void => {
      this.terminal.input(key);
      clearTimeout(this.repeat);
      this.repeat = window.setTimeout(() => press(REPEAT.everyMs), nextMs);
    };
    // Stop a button from taking the focus, or the keyboard would close and move the button from under the finger.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    if (['enter', 'back'].includes(button.name)) button.addEventListener('click', () => this.terminal.input(key));
    else button.addEventListener('pointerdown', () => press(REPEAT.afterMs));
    for (const end of ['pointerup', 'pointercancel', 'pointerleave'])
      button.addEventListener(end, () => clearTimeout(this.repeat));
  }
}
