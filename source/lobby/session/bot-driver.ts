import type { Task } from '../../bots/task.ts';
import type { BotId } from '../../core/game/rivals.ts';
import { at } from '../../core/lists.ts';
import type { AnyEvent, AnyGame, AnyView } from '../../games/catalog.ts';
import {
  type Bot,
  type BotPlan,
  botOf,
  type CheckedMove,
  findReaction,
  planBots,
  reactionTimeOf,
} from '../../match/bot-loop.ts';
import type { LogEntry } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import type { Pace } from '../../storage/settings.ts';
import { type Clock, Stopwatch, Timer } from '../clock.ts';

/** The milliseconds that a bot's routine turn takes at each pace. At 0 the game is unpaced. */
export const BOT_TURN_MS: Readonly<Record<Pace, number>> = { slow: 1600, normal: 900, fast: 300, instant: 0 };

/** The shortest pause after a move, as a fraction of a bot's usual turn time, so that people see whose turn is next. */
const MIN_WATCH_TIME = 0.1;

/** In an unpaced game, the bots' moves of this many milliseconds are submitted, saved and drawn together. */
const BATCH_MS = 8;

/** The bot that plays each seat, or null for a seat that a person plays. */
export type SeatBots = readonly (BotId | null)[];

/** Makes the bots' moves in a live match, at a pace that a person can follow. */
export class BotDriver {
  /**
   * Whether a bot is about to play out of turn immediately, as with a jump-in in Uno. If so, the person whose turn it
   * is should not be prompted for a move, because the game will change before they could answer.
   */
  isCuttingIn = false;
  private readonly timer = new Timer(this.clock);
  /** The game state for which a bot's move is being prepared, and each bot that could move in it. */
  private current: { readonly state: unknown; readonly movers: string } | null = null;
  private seatBots: SeatBots = [];
  /** The length of the pause before the next bot move, and the seat whose turn it was when the pause began. */
  private pause: { readonly ms: number; readonly toAct: number | null } | null = null;
  private readonly waited = new Stopwatch(this.clock);
  private isSkipping = false;
  /** The timestamp until which bots must wait, so that people can react to an earlier move first. */
  private heldUntil = 0;
  /**
   * After some moves, such as a missed "Uno" call, the bots wait so that people can react first. This field holds the
   * log entries of the latest move that was checked for such a wait, so that the bots wait only once for each move.
   */
  private lastEventsSeen: readonly LogEntry[] | null = null;

  /** While `isMoveWaiting` is true, bot moves are not batched, so that a person's queued move can come in between. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly botTurnMs: () => number,
    private readonly isMoveWaiting: () => boolean,
  ) {}

  /**
   * Schedules the next move by a bot, whether in turn or out of turn. `seatBots` gives the bot in each seat, and an
   * empty `seatBots` stops all bots. A bot waits briefly before it moves. Calling this method again does not
   * restart that wait, or people could keep the bots from ever moving by causing constant updates.
   */
  play(seatBots: SeatBots): void {
    const { match, timer, current } = this;
    const { toAct } = match.status;
    const movers = this.moversIn(match.state)
      .map((seat) => seatBots[seat])
      .join();
    this.seatBots = seatBots;
    if (current !== null && current.state === match.state && current.movers === movers) return;
    timer.stop();
    this.current = { state: match.state, movers };
    const isBotsTurn = Boolean(seatBots[toAct ?? -1]);
    this.isSkipping &&= isBotsTurn;
    const turnMs = this.isSkipping ? 0 : this.botTurnMs();
    if (this.lastEventsSeen !== this.lastEvents)
      this.heldUntil = Math.max(this.heldUntil, this.clock.now() + reactionTimeOf(match));
    this.lastEventsSeen = this.lastEvents;

    const plan = planBots(match, (seat) => this.botAt(seat), turnMs > 0);
    const isDue = plan !== null;
    this.isCuttingIn = isDue && plan.isCuttingIn && turnMs === 0;
    if (this.pause?.toAct !== toAct || (!isDue && current?.state !== match.state)) this.endPause();
    if (isDue)
      this.pause ??= {
        toAct,
        ms: Math.max(isBotsTurn ? 0 : (match.game.pacing?.headStart ?? 0), this.watchMs(turnMs)),
      };
    this.waited.setRunning(isDue);
    if (!isDue) return;
    timer.run(this.decide(plan, turnMs === 0 ? BATCH_MS : 0), (moves) => {
      if (turnMs === 0) this.submit(moves);
      else timer.start(this.leftMs, () => this.submit(moves));
    });
  }

  /** Makes the bots play without pauses until it is a person's turn or the game is over. */
  skip(): void {
    this.current = null;
    this.isSkipping = true;
    this.play(this.seatBots);
  }

  /** Makes every move out of turn that the bots are waiting to make, without the usual pause. */
  cutInNow(): void {
    const next = (): CheckedMove | null => findReaction(this.match, (seat) => this.botAt(seat));
    for (let move = next(); move !== null; move = next()) this.submit([move]);
  }

  private get lastEvents(): readonly LogEntry[] {
    return at(this.match.moves, this.match.moveNumber).events;
  }

  /** The milliseconds that remain before the next bot move may be made. */
  private get leftMs(): number {
    return Math.max(0, (this.pause?.ms ?? 0) - this.waited.elapsedMs, this.heldUntil - this.clock.now());
  }

  private endPause(): void {
    this.pause = null;
    this.waited.reset();
  }

  /** Returns the seats that may move in a state, in turn or out of turn. */
  private moversIn(state: unknown): number[] {
    const { rules, outOfTurn } = this.match.game;
    return [rules.status(state).toAct ?? -1, ...(outOfTurn?.seatsToReact(state) ?? [])];
  }

  private botAt(seat: number): Bot | null {
    const bot = this.seatBots[seat];
    return bot ? botOf(this.match.game, bot) : null;
  }

  /** Computes the next bot move, and as many more as can be computed in `extraMs`, stopping at any person's turn. */
  private *decide(plan: BotPlan, extraMs: number): Task<CheckedMove[]> {
    const { match, clock } = this;
    const moves: CheckedMove[] = [];
    const isPerson = (seat: number): boolean => match.config.players[seat]?.bot === null;
    let until = Number.POSITIVE_INFINITY;
    for (const move of plan.moves) {
      if (move === undefined) yield;
      else if (moves.push(move) === 1) until = clock.now() + extraMs;
      // Several bot moves can be submitted together, as one update. End the group when a person's turn comes up or a
      // bot has moved for a person, because the turn timer needs an update at the start and end of each person's turn.
      // End it too when a person could move out of turn, so that their front end has the chance to ask them.
      const meetsPerson = move !== undefined && [move.seat, ...this.moversIn(move.step.state)].some(isPerson);
      if (clock.now() >= until || meetsPerson || (moves.length > 0 && this.isMoveWaiting())) break;
    }
    return moves;
  }

  /** Submits bots' moves as text, like people's, so that they are sure to replay identically from the saved game. */
  private submit(moves: readonly CheckedMove[]): void {
    const { match } = this;
    this.endPause();
    match.batch(() => {
      match.noteBotPlay(moves.map(({ seat }) => seat).filter((seat) => match.config.players[seat]?.bot === null));
      for (const { seat, action } of moves) {
        const move = match.game.codec.formatAction(action);
        const made = match.submit(seat, match.moveNumber, move);
        if (!made.ok) throw new Error(`A bot's move "${move}" was refused: ${made.reason}`);
      }
    });
  }

  /** Returns the milliseconds that a person needs to watch the last move. */
  private watchMs(turnMs: number): number {
    return turnMs * watchTimeAfter(this.match.game, this.lastEvents, this.match.view(null));
  }
}

/** Returns how long bots wait after a move with these events, as a multiple of the time of a routine turn. */
export function watchTimeAfter({ pacing }: AnyGame, events: readonly AnyEvent[], view: AnyView): number {
  return Math.max(MIN_WATCH_TIME, pacing?.watchTime(events, view) ?? 1);
}
