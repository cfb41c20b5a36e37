import { Exposure, READING_MS } from '../core/exposure.ts';
import { type Result, refuse } from '../core/result.ts';
import { type AnyGame, type AnyView, gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/protocol/client.ts';
import { currentGame } from './game-client.ts';

/** For so long after an offer has gone, another from the same player counts as a change of it. */
const MEMORY_MS = 10_000;

const TOO_LATE = refuse('Too late: the offer changed just before your answer. Read it, and answer again.');

/** Keeps a player in lines from answering another person's offer on terms that they have not had time to see. */
export class ShownOffers {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  /** The views since the player last made or answered an offer. */
  private views = new Exposure<AnyView>();
  /** The terms that a refusal has drawn the player's attention to. */
  private toldTerms: string | null = null;

  constructor(private readonly client: Client) {
    this.follow();
  }

  /** Notes the game as it stands. It must be called after each change. */
  follow(): void {
    const view = this.client.snapshot().room?.game?.view;
    if (view !== undefined && view !== this.views.from(Number.POSITIVE_INFINITY)[0])
      this.views.show(view, performance.now());
  }

  /** Submits a move, unless it answers an offer that has only just changed, or that differs in the last view that was `told`. */
  guard(move: string, told: AnyView | null, submit: () => Result): Result {
    const { game } = this;
    const { view, isAlone } = currentGame(this.client);
    const action = game.codec.parseAction(move);
    if (isAlone || !action.ok) return submit();
    const termsIn = (one: AnyView | null | undefined): string | null =>
      (one && game.offers?.termsOf(action.value, one)) ?? null;
    const terms = termsIn(view);
    const now = performance.now();
    const isNew = this.views.from(now - READING_MS).some((one) => termsIn(one) !== terms);
    const isChange = this.views.from(now - MEMORY_MS).some((one) => ![null, terms].includes(termsIn(one)));
    const isUnseen = termsIn(told) !== terms || (isNew && isChange && terms !== this.toldTerms);
    this.toldTerms = terms ?? this.toldTerms;
    const made = terms !== null && isUnseen ? TOO_LATE : submit();
    if (made.ok && (terms !== null || (game.offers?.recipientOf(action.value) ?? null) !== null)) {
      this.views = new Exposure();
      this.follow();
    }
    return made;
  }
}
