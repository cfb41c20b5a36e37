import type { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/players.ts';
import type { Pace } from '../../storage/settings.ts';
import { type Clock, Timer } from '../clock.ts';
import { TURN_MS } from './pace.ts';

/** Among people with hidden cards, time enough to look at a drawn card and choose. */
const MASKING_PAUSE_MS = 1500;

/**
 * Makes a move once a fixed time has passed since the last, unless it no longer stands by then. That one can then be
 * watched, and the others cannot tell a move that was forced from one that was quickly chosen.
 */
export class HeldMove {
  private readonly timer = new Timer(this.clock);
  private held: { readonly seat: number; readonly move: string; readonly moveNumber: number } | null = null;
  private last = { moveNumber: this.match.moveNumber, toAct: this.match.status.toAct, time: this.clock.now() };

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly pace: () => Pace,
  ) {}

  /** Holds a seat's answer to the position after a move of some number. The next `update` starts the wait. */
  hold(seat: number, move: string, moveNumber: number): void {
    this.held = { seat, move, moveNumber };
  }

  /** Calls the move off, if it is for one of these seats. */
  cancel(seats: readonly number[]): void {
    if (this.held === null || !seats.includes(this.held.seat)) return;
    this.held = null;
    this.timer.stop();
  }

  /** Notes when the last move was made, and while the game runs waits for the rest of the pause. */
  update(isRunning: boolean): void {
    const { match, clock, held } = this;
    const { moveNumber, moves, status } = match;
    // Moves out of turn do not begin the pause again, or another player could make it last for ever.
    const isInTurn = status.toAct !== this.last.toAct || moves.at(-1)?.seat === status.toAct;
    if (moveNumber !== this.last.moveNumber)
      this.last = { moveNumber, toAct: status.toAct, time: isInTurn ? clock.now() : this.last.time };
    if (!isRunning || held === null) this.timer.stop();
    else
      this.timer.start(Math.max(0, this.last.time + this.pauseMs - clock.now()), () => {
        this.held = null;
        match.submit(held.seat, held.moveNumber, held.move, true);
      });
  }

  private get pauseMs(): number {
    const { game, config } = this.match;
    return game.secretHands && humanSeats(config.players).length > 1 ? MASKING_PAUSE_MS : TURN_MS[this.pace()];
  }
}
