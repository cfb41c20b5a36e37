import type { InstructedMove } from '../../core/game/capabilities.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { AnyView } from '../../games/catalog.ts';
import type { Match } from '../../match/match.ts';
import type { Pace } from '../../storage/settings.ts';
import { type Clock, Timer } from '../clock.ts';
import { TURN_MS } from './pace.ts';

/** More moves than a player can need at once, such as for hotels on every street of the largest board. */
const MAX_PENDING = 300;

/** The share of a bot's routine turn that each move of a lasting instruction takes, so that it can be followed. */
const WATCH_TIME = 0.25;

interface Instruction {
  readonly seat: number;
  readonly action: unknown;
  readonly given: AnyView;
  /** Shared by the instructions that were left together. Their first move is the decision that an undo goes back to. */
  readonly group: { isStarted: boolean };
}

interface Refusal {
  readonly seat: number;
  readonly reason: string;
}

/** What seats have asked the room to do for them, such as "bid up to $240". It plays them as ordinary moves. */
export class Instructions {
  private pending: Instruction[] = [];
  /** The instruction whose move the timer is running for. */
  private awaited: Instruction | undefined;
  private readonly timer = new Timer(this.clock);

  /** `onRefused` is called for a seat whose move had to wait, and could not be made when its time came. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly pace: () => Pace,
    private readonly onRefused: (seat: number) => void,
  ) {}

  /** Whether any seat has left instructions. */
  get areWaiting(): boolean {
    return this.pending.length > 0;
  }

  /** Whether the seat to act has left an instruction that answers for it. */
  get isAnswering(): boolean {
    const { toAct } = this.match.status;
    return this.pending.some((instruction) => instruction.seat === toAct && this.moveFor(instruction) !== null);
  }

  /** The instructions that a seat has left, spelt as moves. */
  of(seat: number | null): string[] {
    return this.pending
      .filter((one) => one.seat === seat)
      .map(({ action }) => this.match.game.codec.formatAction(action));
  }

  /** Takes further instructions from a seat, and at once carries out those that need not wait. */
  add(seat: number, moves: readonly string[]): Result {
    const { game } = this.match;
    if (this.of(seat).length + moves.length > MAX_PENDING) return refuse('too many moves are waiting');
    const common = { seat, given: this.match.view(seat), group: { isStarted: false } };
    const added: Instruction[] = [];
    for (const move of moves) {
      const action = game.codec.parseAction(move);
      if (!action.ok) return action;
      added.push({ ...common, action: action.value });
    }
    if (added.some((instruction) => this.follow(instruction) === null)) return refuse('that cannot be done now');
    this.pending = [...this.pending, ...added];
    const [refusal] = this.play({ hasPaused: false });
    return refusal === undefined ? OK : refuse(refusal.reason);
  }

  /** Forgets the instructions of some seats. */
  cancel(seats: readonly number[]): void {
    this.pending = this.pending.filter(({ seat }) => !seats.includes(seat));
  }

  /** Forgets the instructions that have no more use, and while the game runs sees to the next move of the rest. */
  update(isRunning: boolean): void {
    this.pending = this.pending.filter((instruction) => this.follow(instruction) !== null);
    const next = isRunning ? this.next() : undefined;
    // A pause that has begun goes on, or anyone who kept causing updates could hold an auction up.
    if (next?.instruction === this.awaited && next?.isLast === false) return;
    this.timer.stop();
    this.awaited = next?.instruction;
    if (next === undefined) return;
    this.timer.start(next.isLast ? 0 : WATCH_TIME * TURN_MS[this.pace()], () => {
      this.awaited = undefined;
      for (const seat of new Set(this.play({ hasPaused: true }).map((refusal) => refusal.seat))) this.onRefused(seat);
    });
  }

  /**
   * Makes the moves that are ready, and returns the refusals. A refusal drops the instructions that were left with it.
   * A move of a lasting instruction is made only after its pause, and alone.
   */
  private play({ hasPaused }: { readonly hasPaused: boolean }): Refusal[] {
    const { match } = this;
    const refusals: Refusal[] = [];
    match.batch(() => {
      for (let next = this.next(); next && (next.isLast || hasPaused); next = this.next()) {
        const { instruction, action, isLast } = next;
        const { seat, group } = instruction;
        const made = match.submit(seat, match.moveNumber, match.game.codec.formatAction(action), group.isStarted);
        group.isStarted = true;
        if (!made.ok) refusals.push({ seat, reason: made.reason });
        this.pending = this.pending.filter((other) =>
          made.ok ? other !== instruction || !isLast : other.group !== group,
        );
        if (!isLast) return;
      }
    });
    return refusals;
  }

  private next(): (InstructedMove<unknown> & { readonly instruction: Instruction }) | undefined {
    for (const instruction of this.pending) {
      const move = this.moveFor(instruction);
      if (move !== null) return { ...move, instruction };
    }
    return undefined;
  }

  private moveFor(instruction: Instruction): InstructedMove<unknown> | null {
    const next = this.follow(instruction);
    return next === 'wait' ? null : next;
  }

  private follow({ seat, action, given }: Instruction): InstructedMove<unknown> | 'wait' | null {
    return this.match.game.instructions?.nextInstructedMove(action, given, this.match.view(seat)) ?? null;
  }
}
