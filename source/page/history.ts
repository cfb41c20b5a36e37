/** How many screens the Back gesture can close in a row. Once more, and it leaves the page as usual. */
const STEPS = 3;

/** The callbacks for the browser's own navigation. */
export interface HistoryCallbacks {
  onBack(): void;
  /** Called when the player opens a link that differs only in its fragment, which causes no page load. */
  onNewLink(): void;
}

/**
 * The page's entries in the browser's history, which turn the Back gesture into a step back within the game. They all
 * have the same address, and the state of each is its depth.
 */
export class PageHistory {
  private depth: number = history.state ?? 0;
  private address = location.href;

  constructor({ onBack, onNewLink }: HistoryCallbacks) {
    this.rewrite();
    addEventListener('popstate', ({ state }) => {
      const [isNewLink, isBack] = [state === null, state < this.depth];
      this.depth = state ?? 0;
      if (isNewLink) this.address = location.href;
      this.rewrite();
      if (isNewLink) onNewLink();
      else if (isBack) onBack();
    });
  }

  /** Replaces the entries that Back has used. A browser skips entries that were not made in answer to a key or a tap. */
  refill(): void {
    while (navigator.userActivation.isActive && this.depth < STEPS) history.pushState(++this.depth, '');
  }

  /** Puts the invitation in the URL fragment, but only if it changed: Safari throws if the URL is set too often. */
  showInvitation(invitation: string): void {
    if (location.hash.slice(1) === invitation) return;
    this.address = invitation === '' ? '/' : `#${invitation}`;
    this.rewrite();
  }

  private rewrite(): void {
    history.replaceState(this.depth, '', this.address);
  }
}
