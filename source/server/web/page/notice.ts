import type { Goodbye } from '../protocol.ts';
import { element } from './elements.ts';

const BUTTON_LABELS: Readonly<Record<Goodbye['next'], string>> = {
  reconnect: '',
  'ask-password': 'Come in',
  'offer-lobby': 'Go to the lobby',
  stop: 'Connect again',
};

/** The card in front of the terminal while there is no game to show: why not, and the way on. */
export class Notice {
  private readonly card = element('notice', HTMLElement);
  private readonly text = element('notice-text', HTMLElement);
  private readonly waiting = element('notice-waiting', HTMLElement);
  private readonly password = element('password', HTMLInputElement);
  private readonly button = element('notice-button', HTMLButtonElement);
  private next: Goodbye['next'] = 'reconnect';

  /** Calls a listener whenever the card's button is pressed, with what it offered and any password. */
  onAnswer(listener: (next: Goodbye['next'], password: string) => void): void {
    element('notice-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      listener(this.next, this.password.value);
    });
  }

  /** Shows why a connection has ended. */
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
