import { Exposure, READING_MS } from '../core/exposure.ts';
import { type Result, refuse } from '../core/result.ts';
import { type AnyGame, type AnyView, gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/protocol/client.ts';
import { currentGame } from './game-client.ts';

/** A trade offer counts as a revision if the same player had another one open within this many milliseconds. */
const MEMORY_MS = 10_000;

const TOO_LATE = refuse('Too late: the offer changed just before your answer. Read it, and answer again.');

/** Stops a player in plain-text or JSON mode from answering a trade offer whose terms they have not had time to read. */
export class OfferGuard {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  /** The views of the game that the player has been shown, and when. Reset when they make or answer a trade offer. */
  private views = new Exposure<AnyView>();
  /** The trade terms that the player last tried to answer. A repeated answer to them is taken as deliberate. */
  private lastAnsweredTerms: string | null = null;

  constructor(private readonly client: Client) {
    this.recordView();
  }

  /** Records the game's current view, to track when offers change. Must be called after every change to the game. */
  recordView(): void {
    const view = this.client.snapshot().room?.game?.view;
    if (view !== undefined && view !== this.views.shownSince(Number.POSITIVE_INFINITY)[0])
      this.views.show(view, performance.now());
  }

  /**
   * Submits a move by calling `submit`, but refuses an answer to a trade offer that the player may not have read. An
   * offer counts as unread if its terms changed a moment ago. It also counts as unread if its terms are different in
   * `lastSent`, which is the last view of the game that the player received.
   */
  async submitIfSeen(move: string, lastSent: AnyView | null, submit: () => Promise<Result>): Promise<Result> {
    const { game } = this;
    const { view, isAlone } = currentGame(this.client);
    const action = game.codec.parseAction(move);
    if (isAlone || !action.ok) return submit();
    const termsIn = (one: AnyView | null | undefined): string | null =>
      (one && game.offers?.termsOf(action.value, one)) ?? null;
    const terms = termsIn(view);
    const now = performance.now();
    const isNew = this.views.shownSince(now - READING_MS).some((one) => termsIn(one) !== terms);
    const isChange = this.views.shownSince(now - MEMORY_MS).some((one) => ![null, terms].includes(termsIn(one)));
    const isUnseen = termsIn(lastSent) !== terms || (isNew && isChange && terms !== this.lastAnsweredTerms);
    this.lastAnsweredTerms = terms ?? this.lastAnsweredTerms;
    const made = terms !== null && isUnseen ? TOO_LATE : await submit();
    if (made.ok && (terms !== null || (game.offers?.recipientOf(action.value) ?? null) !== null)) {
      this.views = new Exposure();
      this.recordView();
    }
    return made;
  }
}
