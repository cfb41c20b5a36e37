import type { Terminal } from '@xterm/xterm';
import type { OpenField } from '../../../terminal/context.ts';
import { element } from './elements.ts';

/** What each button types, by its name. */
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

/** What a terminal sends before a paste. */
const PASTE_START = '\x1b[200~';

/** What it sends after one. */
export const PASTE_END = '\x1b[201~';

const REPEAT = { afterMs: 400, everyMs: 90 };

/** Lets fingers work a terminal: taps are clicks, buttons are keys, and the phone's keyboard is only for a text field. */
export class TouchControls {
  private readonly form = element('typing', HTMLFormElement);
  private readonly text = element('text', HTMLInputElement);
  /** As in page.css. It changes when a laptop is folded into a tablet. */
  private readonly isTouch = matchMedia('(pointer: coarse)');
  private repeat: number | undefined;

  constructor(
    private readonly terminal: Terminal,
    box: HTMLElement,
  ) {
    // A keyboard that is plugged in still works.
    const setMode = (): void => terminal.textarea?.setAttribute('inputmode', this.isTouch.matches ? 'none' : 'text');
    setMode();
    this.isTouch.addEventListener('change', setMode);
    box.addEventListener('click', (event) => this.isTouch.matches && this.tap(event));
    for (const button of element('buttons', HTMLElement).querySelectorAll('button')) this.wire(button);
    // A phone's keyboard rewrites whole words as it goes. So the field is emptied and pasted anew, not sent key by key.
    this.text.addEventListener('input', () => terminal.input(CLEAR_FIELD + PASTE_START + this.text.value + PASTE_END));
    this.text.addEventListener('focus', () => this.text.inputMode === 'numeric' && this.text.select());
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      terminal.input('\r');
    });
    // Safari lays its keyboard over the page, and scrolls the page to make room.
    visualViewport?.addEventListener('resize', () => {
      document.body.style.height = `${(visualViewport?.height ?? 0) * (visualViewport?.scale ?? 1)}px`;
      scrollTo(0, 0);
    });
  }

  /** Offers the keyboard for a field that is open on the screen, or with null puts it away. */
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
    // While it is typed into, it is ahead of the screen.
    if (isNew || document.activeElement !== text) text.value = field.text;
    // The arrows can set an amount. Safari opens its keyboard only once the box itself is tapped.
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

  /** An arrow acts as it is touched, and repeats. Enter and Back act on a finished tap, and so never twice. */
  private wire(button: HTMLButtonElement): void {
    const key = BUTTON_KEYS[button.name] ?? '';
    const press = (nextMs: number): void => {
      this.terminal.input(key);
      clearTimeout(this.repeat);
      this.repeat = window.setTimeout(() => press(REPEAT.everyMs), nextMs);
    };
    // The focus stays where it is, or the keyboard would close and move the button from under the finger.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    if (['enter', 'back'].includes(button.name)) button.addEventListener('click', () => this.terminal.input(key));
    else button.addEventListener('pointerdown', () => press(REPEAT.afterMs));
    for (const end of ['pointerup', 'pointercancel', 'pointerleave'])
      button.addEventListener(end, () => clearTimeout(this.repeat));
  }
}
