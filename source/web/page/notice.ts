import type { Goodbye } from '../protocol.ts';
import { element } from './elements.ts';

/** The card in front of the terminal while there is no game to show: why not, and the way on. */
export class Notice {
  private readonly card = element('notice', HTMLElement);
  private readonly text = element('notice-text', HTMLElement);
  private readonly waiting = element('notice-waiting', HTMLElement);
  private readonly password = element('password', HTMLInputElement);
  private readonly button = element('notice-button', HTMLButtonElement);

  /** `onAnswer` is given the password, if that was asked for. */
  constructor(onAnswer: (password: string | null) => void) {
    element('notice-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      onAnswer(this.password.hidden ? null : this.password.value);
    });
  }

  /** Shows why a connection has ended. */
  show({ text, next }: Omit<Goodbye, 'type'>): void {
    this.card.hidden = false;
    this.text.textContent = text;
    this.waiting.textContent = 'Reconnecting…';
    this.waiting.hidden = next !== 'reconnect';
    this.password.hidden = next !== 'ask-password';
    this.password.value = '';
    this.button.hidden = next === 'reconnect';
    this.button.textContent = next === 'stop' ? 'Connect again' : 'Come in';
    // Not the button: an Enter that was meant for the game would take the seat back from another tab.
    if (next === 'ask-password') this.password.focus();
  }

  /** Takes the card away, and says whether it was there. */
  hide(): boolean {
    const wasShown = !this.card.hidden;
    this.card.hidden = true;
    return wasShown;
  }
}
