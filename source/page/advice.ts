import { element } from './elements.ts';
import { ownLinkAt, ownLinkIn, readFragment } from './links.ts';

/** The part of the notice that says what to try when the page cannot reach its table. */
export class Advice {
  private readonly form = element('advice', HTMLFormElement);
  private readonly moved = element('advice-moved', HTMLElement);

  constructor() {
    const localButton = element('advice-local-button', HTMLButtonElement);
    const { site = '' } = localButton.dataset;
    const isBareAddress = /^[\d.]+$|:/.test(location.hostname);
    element('advice-local', HTMLElement).hidden = site === '' || !isBareAddress;
    localButton.textContent = `Try ${site.replace(/^http:\/\/|:\d+$/g, '')}`;
    localButton.addEventListener('click', () => location.assign(ownLinkAt(site)));

    const pasted = element('advice-link', HTMLInputElement);
    pasted.addEventListener('input', () => pasted.setCustomValidity(''));
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      const link = ownLinkIn(pasted.value);
      if (link !== null) return location.replace(link);
      pasted.setCustomValidity('That is not a link to this table.');
      pasted.reportValidity();
    });
  }

  /** Shows or hides the advice. What has been typed stays, since this is called after every failed attempt. */
  setShown(isShown: boolean): void {
    this.form.hidden = !isShown;
    this.moved.hidden = readFragment(location.hash).invitation === '';
  }
}
