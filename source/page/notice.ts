import type { Goodbye } from '../server/web/protocol.ts';
import { Advice } from './advice.ts';
import { element } from './elements.ts';

const BUTTON_LABELS: Readonly<Record<Goodbye['next'], string>> = {
  reconnect: '',
  reload: 'Load it again',
  'ask-password': 'Come in',
  'offer-lobby': 'Go to the lobby',
  stop: 'Connect again',
};

/** The dialog that covers the web page's terminal while disconnected. It shows the reason and how to continue. */
export class Notice {
  private readonly card = element('notice', HTMLElement);
  private readonly text = element('notice-text', HTMLElement);
  private readonly waiting = element('notice-waiting', HTMLElement);
  private readonly password = element('password', HTMLInputElement);
  private readonly button = element('notice-button', HTMLButtonElement);
  private readonly advice = new Advice();
  private next: Goodbye['next'] = 'reconnect';

  /** Calls a listener when the disconnection dialog is submitted, with its action (such as reconnect) and password. */
  onAnswer(listener: (next: Goodbye['next'], password: string) => void): void {
    element('notice-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      listener(this.next, this.password.value);
    });
  }

  /** Shows the dialog with the reason for a disconnection, and with what to try if reconnecting is stuck. */
  show({ text, next }: Goodbye, isStuck: boolean = false): void {
    this.next = next;
    this.card.hidden = false;
    this.text.textContent = text;
    this.waiting.textContent = isStuck ? 'Still trying…' : 'Reconnecting…';
    this.advice.setShown(isStuck);
    this.waiting.hidden = next !== 'reconnect';
    this.password.hidden = next !== 'ask-password';
    this.password.value = '';
    this.button.hidden = next === 'reconnect';
    this.button.textContent = BUTTON_LABELS[next];
    // Never focus the reconnect button: a stray Enter would press it and take the game back from another browser tab.
    if (next === 'ask-password') this.password.focus();
  }

  /** Hides the disconnection dialog, and returns whether it was visible. */
  hide(): boolean {
    const wasShown = !this.card.hidden;
    this.card.hidden = true;
    return wasShown;
  }
}
