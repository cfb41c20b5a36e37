import type { InstructedMove } from '../../core/game/capabilities.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/players.ts';
import { type Clock, Timer } from '../clock.ts';

/** The most moves that one player may queue: enough to build hotels on every street of the largest board. */
const MAX_PENDING = 300;

/** The pause before each automatic bid, as a fraction of a bot's usual turn time, so that players can follow along. */
const WATCH_TIME = 0.25;

/** The pause before an automatic pass in Uno, long enough that opponents cannot tell if the player had a choice. */
const MASKING_PAUSE_MS = 1500;

const TOO_LATE = refuse('too late: the game has moved on');

/**
 * The kinds of move that a player can queue. A `standing` one is carried out when possible, such as "bid up to $240". A
 * `delayed` one is a routine move, such as ending a turn, that the UI asks to have made after a fixed pause.
 */
export type InstructionKind = 'standing' | 'delayed';

interface Instruction {
  readonly kind: InstructionKind;
  readonly seat: number;
  readonly move: string;
  /**
   * Returns the move to make now for a queued request such as "bid up to $240". Returns `wait` if the request cannot be
   * acted on yet (another player is to bid), or null if it no longer applies (the auction is over).
   */
  follow(): InstructedMove<unknown> | 'wait' | null;
  /** Moves that a player queued together share this object, so that undo treats them as a single decision. */
  readonly group: { isStarted: boolean };
}

interface NextMove extends InstructedMove<unknown> {
  readonly instruction: Instruction;
}

interface Refusal {
  readonly seat: number;
  readonly reason: string;
}

/**
 * Holds the automatic moves that players have queued, such as bidding up to a limit, and makes each move when its time
 * comes. The match receives these moves in the same way as moves that a player makes by hand.
 */
export class Instructions {
  private pending: Instruction[] = [];
  private scheduled: NextMove | undefined;
  private readonly timer = new Timer(this.clock);
  private lastMove = { moveNumber: this.match.moveNumber, toAct: this.match.status.toAct };
  /** When the last in-turn move was made. The pause before an automatic move, such as ending a turn, starts then. */
  private pauseStart = this.clock.now();

  /** The `onRefused` callback gets each seat whose queued move turned out to be illegal when it was due. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly botTurnMs: () => number,
    private readonly onRefused: (seat: number) => void,
  ) {}

  /** Whether any player has queued an automatic move, such as bidding up to a limit. */
  get hasStanding(): boolean {
    return this.queued('standing').length > 0;
  }

  /** Whether the current player has queued an automatic move, such as a bid, that can be made right now. */
  get isAnswering(): boolean {
    const { toAct } = this.match.status;
    return firstMoveOf(this.queued('standing').filter(({ seat }) => seat === toAct)) !== undefined;
  }

  /** Returns the automatic moves that a player has queued, such as bidding up to a limit, each written as text. */
  of(seat: number | null): string[] {
    return this.queued('standing').flatMap((instruction) => (instruction.seat === seat ? instruction.move : []));
  }

  /** Queues moves that a player chose after move `moveNumber`, and immediately makes any that need not wait. */
  add(seat: number, moves: readonly string[], moveNumber: number = this.match.moveNumber): Result {
    const { match } = this;
    const { codec, instructions } = match.game;
    if (this.of(seat).length + moves.length > MAX_PENDING) return refuse('too many moves are waiting');
    const given = match.viewAfter(moveNumber, seat);
    if (given === null) return TOO_LATE;
    const group = { isStarted: false };
    const added: Instruction[] = [];
    for (const move of moves) {
      const action = codec.parseAction(move);
      if (!action.ok) return action;
      const follow: Instruction['follow'] = () =>
        instructions?.nextInstructedMove(action.value, given, match.view(seat)) ?? null;
      added.push({ kind: 'standing', seat, move: codec.formatAction(action.value), follow, group });
    }
    if (added.some(({ follow }) => follow() === null))
      return moveNumber === match.moveNumber ? refuse('that cannot be done now') : TOO_LATE;
    this.pending.push(...added);
    const [refusal] = this.play(undefined);
    return refusal === undefined ? OK : refuse(refusal.reason);
  }

  /**
   * Queues a move to be made a fixed time after the previous move, unless it has become illegal by then. The fixed time
   * lets players watch the previous move, and keeps opponents from telling a forced move from a quickly chosen one.
   */
  setDelayed(seat: number, move: string, moveNumber: number): void {
    const follow: Instruction['follow'] = () => {
      const checked = this.match.check(seat, moveNumber, move);
      return checked.ok ? { action: checked.value.action, isLast: true } : null;
    };
    this.pending = [...this.queued('standing'), { kind: 'delayed', seat, move, follow, group: { isStarted: true } }];
  }

  /**
   * Cancels the automatic moves that are queued for the given seats. If `kind` is given, cancels only that kind:
   * `standing` for requests such as "bid up to $240", or `delayed` for moves that just wait for a pause to end.
   */
  cancel(seats: readonly number[], kind?: InstructionKind): void {
    this.pending = this.pending.filter((one) => !seats.includes(one.seat) || (kind ?? one.kind) !== one.kind);
  }

  /** Drops players' queued moves that have become obsolete, and schedules the next one if the game is running. */
  update(isRunning: boolean): void {
    this.noteLastMove();
    this.pending = this.pending.filter(({ follow }) => follow() !== null);
    const next = isRunning ? this.next() : undefined;
    // A player who queues "bid up to $240" has each bid made for them after a short pause. If the same bid is already
    // scheduled, leave its timer running. Otherwise anyone could stall the auction by making this method run often.
    const isScheduled = next?.instruction === this.scheduled?.instruction && next?.isLast === this.scheduled?.isLast;
    if (isScheduled && next?.instruction.kind === 'standing') return;
    this.timer.stop();
    this.scheduled = next;
    if (next === undefined) return;
    this.timer.start(this.msUntil(next), () => {
      this.scheduled = undefined;
      for (const seat of new Set(this.play(next.instruction).map((refusal) => refusal.seat))) this.onRefused(seat);
    });
  }

  /**
   * Makes the automatic moves that players have queued, as far as they are ready, and returns the reasons for any that
   * the rules refused. A refusal also cancels the other moves that the player queued in the same request. Some moves,
   * such as a bid or ending a turn, must wait for a timer. When the timer fires, it passes its move as `due`.
   */
  private play(due: Instruction | undefined): Refusal[] {
    const { match } = this;
    const refusals: Refusal[] = [];
    const isReady = ({ instruction, isLast }: NextMove): boolean =>
      instruction.kind === 'delayed' ? instruction === due : isLast || due !== undefined;
    match.batch(() => {
      for (let next = this.next(); next && isReady(next); next = this.next()) {
        const { instruction, action, isLast } = next;
        const { kind, seat, group } = instruction;
        const made = match.submit(seat, match.moveNumber, match.game.codec.formatAction(action), group.isStarted);
        group.isStarted = true;
        if (!made.ok) refusals.push({ seat, reason: made.reason });
        this.pending = this.pending.filter((other) =>
          made.ok ? other !== instruction || !isLast : other.group !== group,
        );
        if (!isLast || kind === 'delayed') return;
      }
    });
    return refusals;
  }

  /**
   * Returns the next automatic move to make. `delayed` moves come last because they can end the turn. For example, if a
   * player has queued both "build a house" and "end my turn", the house must be built first.
   */
  private next(): NextMove | undefined {
    return firstMoveOf([...this.queued('standing'), ...this.queued('delayed')]);
  }

  private queued(kind: InstructionKind): Instruction[] {
    return this.pending.filter((instruction) => instruction.kind === kind);
  }

  private msUntil({ instruction, isLast }: NextMove): number {
    if (instruction.kind === 'standing') return isLast ? 0 : WATCH_TIME * this.botTurnMs();
    const { game, config } = this.match;
    const pauseMs = game.secretHands && humanSeats(config.players).length > 1 ? MASKING_PAUSE_MS : this.botTurnMs();
    return Math.max(0, this.pauseStart + pauseMs - this.clock.now());
  }

  private noteLastMove(): void {
    const { moveNumber, moves, status } = this.match;
    if (moveNumber === this.lastMove.moveNumber) return;
    // A queued move such as "end my turn" is made after a pause. Do not restart that pause when an opponent moves out
    // of turn, or the opponent could postpone the queued move for ever.
    if (status.toAct !== this.lastMove.toAct || moves.at(-1)?.seat === status.toAct) this.pauseStart = this.clock.now();
    this.lastMove = { moveNumber, toAct: status.toAct };
  }
}

function firstMoveOf(instructions: readonly Instruction[]): NextMove | undefined {
  for (const instruction of instructions) {
    const move = instruction.follow();
    if (move !== null && move !== 'wait') return { ...move, instruction };
  }
  return undefined;
}
