import type { InstructedMove } from '../../core/game/capabilities.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/players.ts';
import { type Clock, Timer } from '../clock.ts';

/** The most instructions that one seat may have queued: enough for hotels on every street of the largest board. */
const MAX_PENDING = 300;

/** The pause before each automatic bid, as a fraction of a bot's routine turn, so that players can follow along. */
const WATCH_TIME = 0.25;

/** The pause before an automatic pass when people hold hidden cards: long enough to look at a drawn card and choose. */
const MASKING_PAUSE_MS = 1500;

/**
 * A `standing` instruction is a player's decision that the game interprets, such as "bid up to $240". A `delayed` one is
 * a routine move that a screen makes for its player after a fixed pause, such as ending a turn.
 */
export type InstructionKind = 'standing' | 'delayed';

interface Instruction {
  readonly kind: InstructionKind;
  readonly seat: number;
  readonly move: string;
  /** Returns the instruction's next move, `wait` if no move is possible yet, or null if the instruction has lapsed. */
  follow(): InstructedMove<unknown> | 'wait' | null;
  /** Instructions given together share a group. Only the group's first move is a decision that undo returns to. */
  readonly group: { isStarted: boolean };
}

interface NextMove extends InstructedMove<unknown> {
  readonly instruction: Instruction;
}

interface Refusal {
  readonly seat: number;
  readonly reason: string;
}

/** The queue of moves that the room makes on behalf of seats. Each is submitted to the match as an ordinary move. */
export class Instructions {
  private pending: Instruction[] = [];
  private scheduled: NextMove | undefined;
  private readonly timer = new Timer(this.clock);
  private lastMove = { moveNumber: this.match.moveNumber, toAct: this.match.status.toAct };
  /** The time of the last move that was made in turn, from which the pause before a delayed move is counted. */
  private pauseStart = this.clock.now();

  /** The `onRefused` callback gets each seat whose queued move turned out to be illegal when it was due. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly botTurnMs: () => number,
    private readonly onRefused: (seat: number) => void,
  ) {}

  /** Whether any seat has a standing instruction in the queue. */
  get hasStanding(): boolean {
    return this.queued('standing').length > 0;
  }

  /** Whether a standing instruction is about to move for the seat whose turn it is. */
  get isAnswering(): boolean {
    const { toAct } = this.match.status;
    return firstMoveOf(this.queued('standing').filter(({ seat }) => seat === toAct)) !== undefined;
  }

  /** Returns a seat's standing instructions, formatted as moves. */
  of(seat: number | null): string[] {
    return this.queued('standing').flatMap((instruction) => (instruction.seat === seat ? instruction.move : []));
  }

  /** Queues standing instructions for a seat, and immediately makes any of their moves that need not wait. */
  add(seat: number, moves: readonly string[]): Result {
    const { match } = this;
    const { codec, instructions } = match.game;
    if (this.of(seat).length + moves.length > MAX_PENDING) return refuse('too many moves are waiting');
    const given = match.view(seat);
    const group = { isStarted: false };
    const added: Instruction[] = [];
    for (const move of moves) {
      const action = codec.parseAction(move);
      if (!action.ok) return action;
      const follow: Instruction['follow'] = () =>
        instructions?.nextInstructedMove(action.value, given, match.view(seat)) ?? null;
      added.push({ kind: 'standing', seat, move: codec.formatAction(action.value), follow, group });
    }
    if (added.some(({ follow }) => follow() === null)) return refuse('that cannot be done now');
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

  /** Removes some seats' instructions from the queue: those of one kind, or by default all of them. */
  cancel(seats: readonly number[], kind?: InstructionKind): void {
    this.pending = this.pending.filter((one) => !seats.includes(one.seat) || (kind ?? one.kind) !== one.kind);
  }

  /** Drops lapsed instructions, and schedules the next queued move if the game is running. */
  update(isRunning: boolean): void {
    this.noteLastMove();
    this.pending = this.pending.filter(({ follow }) => follow() !== null);
    const next = isRunning ? this.next() : undefined;
    // A standing instruction's timer is never restarted, or a player who kept causing updates could stall an auction.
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
   * Makes the queued moves that are ready, and returns any refusals. A refused move cancels its whole group. `due` is
   * the instruction whose pause has just ended, if any: automatic bids and delayed moves are made only after a pause.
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

  /** Standing instructions go before a delayed move, which may end the turn in which they can be carried out. */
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
    // A move out of turn does not restart the pause before a delayed move, or an opponent could prolong it for ever.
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
