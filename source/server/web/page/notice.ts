import type { Goodbye } from '../protocol.ts';
import { element } from './elements.ts';

const BUTTON_LABELS: Readonly<Record<Goodbye['next'], string>> = {
  reconnect: '',
  'ask-password': 'Come in',
  'offer-lobby': 'Go to the lobby',
  stop: 'Connect again',
};

/** The dialog that covers the terminal while the page is disconnected. It shows the reason and how to continue. */
export class Notice {
  private readonly card = element('notice', HTMLElement);
  private readonly text = element('notice-text', HTMLElement);
  private readonly waiting = element('notice-waiting', HTMLElement);
  private readonly password = element('password', HTMLInputElement);
  private readonly button = element('notice-button', HTMLButtonElement);
  private next: Goodbye['next'] = 'reconnect';

  /** Calls a listener when the dialog is submitted, with the next step that it offered and any password typed. */
  onAnswer(listener: (next: Goodbye['next'], password: string) => void): void {
    element('notice-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      listener(this.next, this.password.value);
    });
  }

  /** Shows the dialog with the reason for a disconnection. */
  show({ text, next }: Goodbye): void {
    this.next = next;
    this.card.hidden = false;
    this.text.textContent = text;
    this.waiting.textContent = 'Reconnecting…';
    this.waiting.hidden = next !== 'reconnect';
    this.password.hidden = next !== 'ask-password';
    this.password.value = '';
    this.button.hidden = next === 'reconnect';
    this.button.textContent = BUTTON_LABELS[next];
    // Never focus the button: an Enter meant for the game would press it and take the seat back from another tab.
    if (next === 'ask-password') this.password.focus();
  }

  /** Hides the dialog, and returns whether it was visible. */
  hide(): boolean {
    const wasShown = !this.card.hidden;
    this.card.hidden = true;
    return wasShown;
  }
}
