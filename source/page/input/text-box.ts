import type { OpenField } from '../../terminal/context.ts';
import type { Input } from '../../terminal/input/keys.ts';
import { keyOf, listenForText } from './keyboard.ts';

/**
 * The page's keyboard input, and its one native text box, which lies on the open field. On a touch screen the box
 * takes the field's place, since a phone's keyboard rewrites whole words. Elsewhere it is invisible, and only composes.
 */
export class TextBox {
  private readonly input = Object.assign(document.createElement('input'), { id: 'text', ariaLabel: 'Your text' });
  private isOpen = false;

  /** `send` returns whether the screens took the input. If they did not, a key is left to the browser. */
  constructor(
    private readonly box: HTMLElement,
    private readonly isTouch: boolean,
    send: (input: Input) => boolean,
  ) {
    const { input } = this;
    Object.assign(input, { autocomplete: 'off', enterKeyHint: 'done', hidden: isTouch });
    box.append(input);
    if (isTouch) {
      input.placeholder = 'Tap here to type';
      input.addEventListener('input', () => send({ kind: 'edit', text: input.value }));
      input.addEventListener('focus', () => input.inputMode === 'numeric' && input.select());
    } else listenForText(input, send);
    addEventListener('keydown', (event) => {
      const key = keyOf(event);
      const isNative = this.isTyping && !(key?.kind === 'key' && ['Enter', 'Esc'].includes(key.name));
      if (key === null || isNative || !(event.target === input || event.target === document.body)) return;
      if (!send(key)) return;
      event.preventDefault();
      this.focus();
    });
  }

  /** Whether a phone's keyboard is up. */
  get isTyping(): boolean {
    return this.isTouch && document.activeElement === this.input;
  }

  /** Takes the keyboard focus, unless that would raise a phone's keyboard. */
  focus(): void {
    if (!this.isTouch) this.input.focus({ preventScroll: true });
  }

  /** Calls a listener when the box loses the focus, as when a phone's keyboard goes down. */
  onBlur(listener: () => void): void {
    this.input.addEventListener('blur', listener);
  }

  /** Lays the box on the open field, or with null takes it away. */
  show(field: OpenField | null): void {
    const { input } = this;
    const isNew = !this.isOpen;
    this.isOpen = field !== null;
    for (const [edge, cells] of Object.entries(field?.bounds ?? {}))
      this.box.style.setProperty(`--${edge}`, `${cells}`);
    if (!this.isTouch) return;
    input.hidden = field === null;
    if (field === null) {
      input.blur();
      return;
    }
    input.inputMode = field.isAmount ? 'numeric' : 'text';
    input.maxLength = field.maxLength;
    if (isNew || !field.isEcho) input.value = field.text;
    if (isNew && field.raisesKeyboard) input.focus();
  }
}
