import { at } from '../../core/lists.ts';
import { type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';

/** Keeps players from pestering one another with offers: each may make only so many, and can be muted. */
export class OfferLimits {
  /** By seat, the seats whose offers it does not take. */
  private readonly muted = this.match.config.players.map(() => new Set<number>());
  private readonly rates = this.match.config.players.map(
    () => new RateLimit(this.clock, this.limits.offerBurst, this.limits.offersPerSecond),
  );

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  /** The seats whose offers a seat does not take. */
  mutedBy(seat: number): number[] {
    return [...at(this.muted, seat)];
  }

  /** Stops another seat's offers to a seat, or lets them come again. */
  mute(seat: number, other: number, isMuted: boolean): void {
    at(this.muted, seat)[isMuted ? 'add' : 'delete'](other);
  }

  /** Drops all that a seat has muted, and all mutes of it. */
  forget(seat: number): void {
    at(this.muted, seat).clear();
    for (const others of this.muted) others.delete(seat);
  }

  /** The seat to which a move makes an offer, or null if it is no offer. */
  recipientOf(move: string): number | null {
    const { game } = this.match;
    const action = game.codec.parseAction(move);
    return action.ok ? (game.offers?.recipientOf(action.value) ?? null) : null;
  }

  /** Has a seat's move submitted, unless it is an offer that may not be made. */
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
      // Whoever makes an offer wants to hear the answer, which may be another.
      this.mute(seat, recipient, false);
    }
    return made;
  }
}
