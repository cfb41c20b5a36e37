import { at } from '../../core/lists.ts';
import { type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/** Keeps players from pestering one another with trade offers, by rate-limiting offers and allowing mutes. */
export class OfferLimits {
  /** For each seat, the set of seats whose trade offers it has muted. */
  private readonly muted = this.match.config.players.map(() => new Set<number>());
  private readonly rates = this.match.config.players.map(
    () => new RateLimit(this.clock, this.limits.offerBurst, this.limits.offersPerSecond),
  );

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** Returns the seats whose trade offers a seat has muted. */
  mutedBy(seat: number): number[] {
    return [...at(this.muted, seat)];
  }

  /** Mutes or unmutes the trade offers that one seat receives from another. */
  mute(seat: number, other: number, isMuted: boolean): void {
    at(this.muted, seat)[isMuted ? 'add' : 'delete'](other);
  }

  /** Clears every mute of trade offers that a seat has set or is the target of. */
  forget(seat: number): void {
    at(this.muted, seat).clear();
    for (const others of this.muted) others.delete(seat);
  }

  /** Returns the seat to which a move makes a trade offer, or null if the move is not an offer. */
  recipientOf(move: string): number | null {
    const { game } = this.match;
    const action = game.codec.parseAction(move);
    return action.ok ? (game.offers?.recipientOf(action.value) ?? null) : null;
  }

  /** Returns whether a move accepts a trade offer. */
  isAcceptance(move: string): boolean {
    const { game } = this.match;
    const action = game.codec.parseAction(move);
    return action.ok && game.offers?.isAcceptance(action.value) === true;
  }

  /**
   * Calls `submit` to make a player's move, unless the move is an unwanted trade offer. An offer is refused if its
   * recipient has blocked offers from this player, or if this player has made too many offers recently.
   */
  guard(seat: number, move: string, submit: () => Result): Result {
    const { config } = this.match;
    const recipient = this.recipientOf(move);
    if (recipient === null) return submit();
    if (this.muted[recipient]?.has(seat))
      return refuse(`${at(config.players, recipient).name} is not taking offers from you.`);
    const rate = at(this.rates, seat);
    if (rate.available < 1) return refuse('Too many offers: wait a few seconds.');
    const made = submit();
    if (made.ok) {
      rate.spend(1);
      // Offering a trade unmutes offers from its recipient, whose answer may be a counter-offer.
      this.mute(seat, recipient, false);
    }
    return made;
  }
}
