import type { Task } from '../bots/advisor.ts';
import { at } from '../core/lists.ts';
import { OK, type Result, refuse } from '../core/result.ts';
import { hintFor } from '../match/bot-loop.ts';
import type { Match } from '../match/match.ts';
import { findPar } from '../match/par.ts';
import { humanSeats } from '../match/players.ts';
import { Viewer } from '../match/viewer.ts';
import type { Autosave } from '../storage/autosave.ts';
import type { Saves } from '../storage/saves.ts';
import type { Pace } from '../storage/settings.ts';
import { BotDriver } from './bot-driver.ts';
import { type Clock, Timer } from './clock.ts';
import { dailyShare } from './daily-share.ts';
import { TURN_MS } from './pace.ts';
import type { GameResult, GameSnapshot } from './snapshot.ts';
import { TurnTimer } from './turn-timer.ts';

/** Among people, time enough to look at a drawn card and choose. */
const MASKING_PAUSE_MS = 1500;

/** What a session needs from its room. */
export interface SessionContext {
  /** Tells this game from the room's others. */
  readonly id: number;
  readonly clock: Clock;
  readonly saves: Saves;
  /** The time for each move, or 0 for no limit. */
  readonly turnMs: number;
  pace(): Pace;
  /** Whether any player is there. A game with nobody there waits. */
  hasPlayer(): boolean;
  /** Whether a seat's person has gone, or been away for too long. */
  needsBot(seat: number): boolean;
  /** Called whenever a snapshot would differ. */
  onChange(): void;
  /** Called with what the whole room should be told. */
  announce(announcement: string): void;
}

/** A match in play, with its bots, its turn timer, its hints and its save. A client is known by the seats it holds. */
export class GameSession {
  private readonly bots = new BotDriver(this.match, this.context.clock, this.context.pace);
  private readonly turnTimer = new TurnTimer(this.match, this.context.clock, (seat) =>
    this.context.announce(`${at(this.match.config.players, seat).name} ran out of time, so a bot moves.`),
  );
  /** Works out a hint during the game, and par after it. */
  private readonly solver = new Timer(this.context.clock);
  private readonly heldMove = new Timer(this.context.clock);
  private lastMove = this.noteMove();
  private readonly people = humanSeats(this.match.config.players);
  private readonly viewers = new Map<string, Viewer>();
  private readonly unsubscribe = this.match.changed.subscribe(() => this.onMatchChange());
  private hint: { readonly state: unknown; readonly text: string | null } | null = null;
  private result: GameResult | null = null;
  private isPaused = false;
  private isRunning = false;
  private isClosed = false;

  constructor(
    readonly match: Match,
    readonly autosave: Autosave | null,
    private readonly context: SessionContext,
  ) {
    if (this.isOver) this.conclude();
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.match.status.toAct === null;
  }

  /** Whether these are all the people's seats, so that hints, undo and pausing harm nobody else. */
  isAlone(seats: readonly number[]): boolean {
    return this.people.every((seat) => seats.includes(seat));
  }

  /** What the holder of some seats may know and do. */
  snapshot(seats: readonly number[]): GameSnapshot {
    const isAlone = this.isAlone(seats);
    const seen = this.viewerFor(seats).snapshot();
    return {
      ...seen,
      isMyTurn: seen.isMyTurn && !this.bots.isCuttingIn,
      id: this.context.id,
      seats,
      isAlone,
      canUndo: this.checkUndo('undo', seats).ok,
      canSkip: this.maySkip(seats),
      deadline: this.turnTimer.deadline,
      hint: isAlone ? (this.hint?.text ?? null) : null,
      result: this.result,
    };
  }

  /** Makes a move for one of the seats, by default the one in view. */
  move(seats: readonly number[], move: string, moveNumber: number, seat?: number): Result {
    return this.viewerFor(seats).submit(move, moveNumber, seat);
  }

  /**
   * Makes a move for the seat to act once a fixed time has passed since the last, unless it no longer stands by then.
   * The others cannot then tell a move that was forced from one that was quickly chosen.
   */
  moveAfterPause(seats: readonly number[], move: string, moveNumber: number): Result {
    const { isMyTurn, toAct } = this.viewerFor(seats).snapshot();
    if (!isMyTurn || toAct === null) return refuse('it is not your turn');
    const pause = this.people.length > 1 ? MASKING_PAUSE_MS : TURN_MS[this.context.pace()];
    const left = this.lastMove.time + pause - this.context.clock.now();
    this.heldMove.start(Math.max(0, left), () => this.match.submit(toAct, moveNumber, move));
    return OK;
  }

  /** Takes back the last move of these seats, or makes it again. */
  rewind(seats: readonly number[], direction: 'undo' | 'redo'): Result {
    const allowed = this.checkUndo(direction, seats);
    return allowed.ok ? this.match[direction](seats) : allowed;
  }

  /** Starts working out a hint, which then shows in the snapshot until the next move, and marks the game. */
  requestHint(seats: readonly number[]): Result {
    if (!this.isAlone(seats)) return refuse('there are no hints when others are playing');
    if (!this.viewerFor(seats).snapshot().isMyTurn) return refuse('there is no hint until it is your move');
    // A held key must not start the same work over and over.
    if (this.hint !== null) return OK;
    const { state } = this.match;
    this.hint = { state, text: null };
    this.solver.run(hintFor(this.match), (text) => {
      this.hint = { state, text };
      this.match.noteHelp({ hinted: true });
    });
    return OK;
  }

  /** Hurries the bots on to the next person's move, or to the result. */
  skip(seats: readonly number[]): Result {
    if (!this.maySkip(seats)) return refuse('the bots cannot be hurried while others are playing');
    this.bots.skip();
    return OK;
  }

  /** Makes the bots wait, or lets them go on. */
  pause(seats: readonly number[], isPaused: boolean): Result {
    if (!this.isAlone(seats)) return refuse('the game cannot be paused when others are playing');
    this.isPaused = isPaused;
    this.update();
    return OK;
  }

  /** Looks again at whether the game should run, and at who plays the seat to act. */
  update(): void {
    const { match, context, turnTimer } = this;
    const hasPlayer = !this.isClosed && context.hasPlayer();
    // A pause must not outlast whoever asked for it.
    this.isPaused &&= hasPlayer;
    if (this.isRunning !== (hasPlayer && !this.isPaused)) {
      this.isRunning = !this.isRunning;
      this.restartTurnTimer();
    }
    const levels = match.config.players.map(
      ({ bot }, seat) => bot ?? (seat === turnTimer.lateSeat || context.needsBot(seat) ? 'normal' : null),
    );
    this.bots.play(this.isRunning && !this.isOver ? levels : []);
  }

  /** Ends its work. The save stays. */
  close(): void {
    this.unsubscribe();
    this.isClosed = true;
    this.update();
    this.solver.stop();
    this.heldMove.stop();
    this.autosave?.close();
  }

  private onMatchChange(): void {
    const { moveNumber, moves, status } = this.match;
    const { number, toAct } = this.lastMove;
    // Someone else's move out of turn gives the player to act no more time.
    const isAside = moveNumber === number + 1 && status.toAct === toAct && moves.at(-1)?.seat !== toAct;
    if (moveNumber !== number) this.lastMove = this.noteMove();
    if (this.hint !== null && this.hint.state !== this.match.state) {
      this.hint = null;
      this.solver.stop();
    }
    if (!isAside) this.restartTurnTimer();
    this.update();
    if (this.isOver && this.result === null) {
      this.conclude();
      this.context.announce('The game is over.');
    } else this.context.onChange();
  }

  private noteMove(): { readonly number: number; readonly time: number; readonly toAct: number | null } {
    return { number: this.match.moveNumber, time: this.context.clock.now(), toAct: this.match.status.toAct };
  }

  private restartTurnTimer(): void {
    this.turnTimer.restart(this.isRunning && this.people.length > 1 ? this.context.turnMs : 0);
  }

  private conclude(): void {
    const { config, seed, moves } = this.match;
    const history = { config, seed, moves };
    this.result = { history, par: null, share: null };
    this.solver.run(this.judgePuzzle(), (judged) => {
      if (judged === null) return;
      this.result = { history, ...judged };
      this.context.onChange();
    });
  }

  private *judgePuzzle(): Task<Pick<GameResult, 'par' | 'share'> | null> {
    const { match, context } = this;
    const par = yield* findPar(match);
    if (par === null) return null;
    return { par, share: match.daily && (yield* dailyShare(match, match.daily, par.atMost, context.saves)) };
  }

  private checkUndo(direction: 'undo' | 'redo', seats: readonly number[]): Result {
    if (!this.isAlone(seats)) return refuse(`there is no ${direction} when others are playing`);
    if (this.match.game.secretHands) return refuse(`there is no ${direction} in a game with hidden cards`);
    return this.isOver ? refuse('the game is over') : OK;
  }

  /** Hurrying the bots takes nothing from anyone if no other person plays, or all people are out of the game. */
  private maySkip(seats: readonly number[]): boolean {
    const isOut = (seat: number): boolean => this.match.game.isOut?.(this.match.view(null), seat) === true;
    return this.isAlone(seats) || (seats.length > 0 && this.people.every(isOut));
  }

  private viewerFor(seats: readonly number[]): Viewer {
    const viewer = this.viewers.get(seats.join()) ?? new Viewer(this.match, seats);
    this.viewers.set(seats.join(), viewer);
    return viewer;
  }
}
