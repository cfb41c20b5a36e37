import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/players.ts';
import { type Clock, Timer } from '../clock.ts';

/** The vote on ending a game early. The game ends when the host votes for it, or when every active player has. */
export class EndVote {
  private readonly votes = new Set<number>();
  private readonly timer = new Timer(this.clock);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly hasSay: (seat: number) => boolean,
    private readonly announce: (announcement: string) => void,
  ) {}

  /** Returns whether any of the given seats has voted to end the game. */
  has(seats: readonly number[]): boolean {
    return seats.some((seat) => this.votes.has(seat));
  }

  /**
   * Casts or retracts a client's vote to end the game early. People who share a keyboard vote together, so the vote
   * counts for all of the client's `seats`. The chat message about the vote names the player in the `speaker` seat.
   */
  cast(seats: readonly number[], speaker: number, isHost: boolean, isFor: boolean): Result {
    const { game, config, status } = this.match;
    if (status.toAct === null) return refuse('the game is over');
    if (!game.multiplayer) return refuse(`${game.title} cannot be ended early`);
    const hasChanged = this.votes.has(speaker) !== isFor;
    for (const seat of seats) this.votes[isFor ? 'add' : 'delete'](seat);
    if (isFor && (isHost || this.isAgreed)) return this.match.submitRoomMove('stop');
    const wish = isFor ? 'wants to end the game now: see the menu' : 'wants to play on after all';
    if (hasChanged) this.announce(`${at(config.players, speaker).name} ${wish}.`);
    return OK;
  }

  /** Removes a seat's vote to end the game, without an announcement. */
  withdraw(seat: number): void {
    this.votes.delete(seat);
  }

  /** Recounts the vote to end the game, since the last player who wanted to play on may be eliminated or gone. */
  update(isRunning: boolean): void {
    this.timer.stop();
    if (isRunning && this.isAgreed) this.timer.start(0, () => this.isAgreed && this.match.submitRoomMove('stop'));
  }

  private get isAgreed(): boolean {
    const people = humanSeats(this.match.config.players);
    return this.votes.size > 0 && people.every((seat) => this.votes.has(seat) || !this.hasSay(seat));
  }
}
