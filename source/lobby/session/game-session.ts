import { newCode } from '../../core/codes.ts';
import { RESIGN } from '../../core/game/moves.ts';
import { at } from '../../core/lists.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { invalidMove } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { humanSeats } from '../../match/players.ts';
import { Viewer } from '../../match/viewer.ts';
import type { Records } from '../../storage/records/records.ts';
import type { Autosave } from '../../storage/saves/autosave.ts';
import { tourProgressOf } from '../../tour/progress.ts';
import type { Command } from '../protocol/commands.ts';
import type { GameSnapshot } from '../protocol/snapshot.ts';
import { Banter } from './banter.ts';
import { BotDriver, type SeatBots } from './bot-driver.ts';
import { DailyPar } from './daily-par.ts';
import { EndVote } from './end-vote.ts';
import { FinalResult } from './final-result.ts';
import { GameTimer } from './game-timer.ts';
import { Hints } from './hints.ts';
import { Instructions } from './instructions.ts';
import { OfferLimits } from './offer-limits.ts';
import { type StandInContext, StandIns } from './stand-ins.ts';

/** A player who has run out of time may only resign. Otherwise they could drag the turn out, move after move. */
const OUT_OF_TIME = refuse('Too late: a bot is finishing your turn.');
const PAUSED = refuse('The game is paused.');
const GAME_OVER = refuse('the game is over');
const NO_HINTS = refuse('there are no hints when others are playing');

/** The services and settings that a running game needs from its room. */
export interface SessionContext extends StandInContext {
  /** The records of the player's own machine, which have the streak of daily deals, or null on a server. */
  readonly records: Records | null;
  /** Returns the time limit for each turn in milliseconds, or 0 for no limit. */
  turnMs(): number;
  /** Returns the milliseconds that a bot's routine turn takes at the host's pace. At 0 the game is unpaced. */
  botTurnMs(): number;
  /** Returns whether any active player is present. A game with no player present does not advance. */
  hasPlayer(): boolean;
  /** Returns whether the host has paused the game for everyone. */
  isPaused(): boolean;
  /** Called whenever the clients' snapshots of the game need refreshing. */
  onChange(): void;
  /** Called when a move has ended the game. */
  onEnd(): void;
}

/** A running match with its bots, timers, hints and autosave. Methods identify a client by the seats that it holds. */
export class GameSession {
  readonly standIns = new StandIns(this.match, this.context);
  /** For each seat, what the finished game has done to its person's records. */
  news: readonly (readonly string[])[] = [];
  private readonly id = newCode(8);
  private readonly bots = new BotDriver(
    this.match,
    this.context.clock,
    this.context.botTurnMs,
    () => this.instructions.hasStanding,
  );
  private readonly gameTimer = new GameTimer(this.match, this.context.clock, this.context.onChange);
  private readonly instructions = new Instructions(this.match, this.context.clock, this.context.botTurnMs, (seat) =>
    this.context.announce(`${at(this.match.config.players, seat).name} left a move that can no longer be made.`),
  );
  private readonly endVote = new EndVote(
    this.match,
    this.context.clock,
    (seat) => !this.isOut(seat) && !this.context.needsBot(seat) && !this.standIns.isIdle(seat),
    this.context.announce,
  );
  private readonly hints = new Hints(this.match, this.context.clock);
  private readonly banter = new Banter(this.match);
  private readonly dailyPar = new DailyPar(this.match, this.context.clock, this.context.onChange);
  private readonly offers = new OfferLimits(this.match, this.context.clock, this.context.limits);
  private readonly viewers = new Map<string, Viewer>();
  private readonly unsubscribe = this.match.changed.subscribe(() => this.onMatchChange());
  private result: FinalResult | null = null;
  private tour = tourProgressOf(this.match);
  /**
   * A client can pause the bots if nobody is playing from another connection. This field holds that client's seats
   * (several, if people share the keyboard), or null if the bots are not paused.
   */
  private botsPausedBy: readonly number[] | null = null;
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

  /**
   * Returns whether the client that holds `seats` is the only client with people in the game, so that every other seat
   * is a bot's. Hints, undo and pausing the bots are allowed only in that case.
   */
  isAlone(seats: readonly number[]): boolean {
    return this.people.every((seat) => seats.includes(seat));
  }

  /** Returns the snapshot of the game for the client that holds the given seats. */
  snapshot(seats: readonly number[]): GameSnapshot {
    const { standIns } = this;
    const isAlone = this.isAlone(seats);
    const seen = this.viewerFor(seats).snapshot();
    // V8 is several times slower to add fields to an object that starts with a spread.
    return Object.assign({}, seen, {
      botSeats: this.seatBots.flatMap((bot, seat) => (bot === null ? [] : [seat])),
      isMyTurn: this.isAsked(seats),
      id: this.id,
      seats,
      isAlone,
      canUndo: this.checkUndo('undo', seats).ok,
      canSkip: this.maySkip(seats),
      isPaused: this.context.isPaused(),
      deadline: standIns.timer.deadline,
      minutesLeft: this.isOver ? null : this.gameTimer.minutesLeft,
      instructions: this.instructions.of(seen.view.seat),
      autoplayed: seats.filter((seat) => standIns.autoplayed.has(seat)),
      isIdle: seats.some((seat) => standIns.isIdle(seat)),
      mutedSeats: seats.flatMap((seat) => this.offers.mutedBy(seat)),
      isOut: seats.length > 0 && seats.every((seat) => this.isOut(seat)),
      wantsToEnd: this.endVote.has(seats),
      hint: isAlone ? this.hints.text : null,
      chances: isAlone ? this.hints.chances : null,
      quips: this.banter.quips,
      dailyPar: this.dailyPar.value,
      tour: this.tour,
      news: [...new Set(seats.flatMap((seat) => this.news[seat] ?? []))],
      result: this.result?.value ?? null,
    });
  }

  /** Makes a move for one of a client's seats, which by default is the seat that the client is viewing. */
  move(seats: readonly number[], move: string, moveNumber: number, seat?: number): Result {
    const mover = this.seatAmong(seats, seat);
    if (!mover.ok) return invalidMove(mover.reason);
    if (this.context.isPaused()) return PAUSED;
    if (this.standIns.timer.isLate(mover.value) && move !== RESIGN) return OUT_OF_TIME;
    // A bot that is about to withdraw its offer does so first, or a quick player could take it after a lucky roll.
    if (this.offers.isAcceptance(move)) this.bots.cutInNow();
    const submit = (): Result => this.match.submit(mover.value, moveNumber, move);
    const made = this.isAlone(seats) ? submit() : this.offers.guard(mover.value, move, submit);
    if (made.ok) this.standIns.wake(seats);
    return made;
  }

  /** Queues standing instructions, such as a bid limit, for a client's seat, optionally replacing earlier ones. */
  instruct(seats: readonly number[], { moves, moveNumber, seat, replaces }: Command<'instruct'>): Result {
    const giver = this.seatAmong(seats, seat);
    if (!giver.ok) return giver;
    if (this.isOver) return GAME_OVER;
    if (this.context.isPaused()) return PAUSED;
    if (this.standIns.timer.isLate(giver.value)) return OUT_OF_TIME;
    if (replaces) this.instructions.cancel([giver.value], 'standing');
    const added = this.instructions.add(giver.value, moves, moveNumber);
    if (added.ok) this.standIns.wake(seats);
    return added;
  }

  /**
   * Queues a move that needs no decision, such as ending a Monopoly turn when nothing is left to do. The move is made
   * for the current player after a fixed pause. Passing null as `move` cancels the queued move.
   */
  moveAfterPause(seats: readonly number[], move: string | null, moveNumber: number): Result {
    const { isMyTurn, toAct } = this.viewerFor(seats).snapshot();
    if (move === null) this.instructions.cancel(seats, 'delayed');
    else if (this.offers.recipientOf(move) !== null) return refuse('an offer cannot be left for later');
    else if (!isMyTurn || toAct === null) return refuse('it is not your turn');
    else if (this.standIns.timer.isLate(toAct)) return OUT_OF_TIME;
    else this.instructions.setDelayed(toAct, move, moveNumber);
    this.instructions.update(this.isRunning);
    return OK;
  }

  /** Undoes or redoes the last decision made by any of a client's seats. */
  rewind(seats: readonly number[], direction: 'undo' | 'redo'): Result {
    const allowed = this.checkUndo(direction, seats);
    if (!allowed.ok) return allowed;
    // Cancel the player's queued automatic moves, and stop any bot that the player asked to play for them. Either one
    // would immediately make the undone move again.
    this.instructions.cancel(seats);
    this.standIns.autoplayed.clear();
    const made = this.match[direction](seats);
    if (!made.ok) this.onMatchChange();
    return made;
  }

  /** Starts computing a suggested move, or an assessment of a proposed move. The hint appears in a later snapshot. */
  requestHint(seats: readonly number[], { move, seat }: Command<'hint'>): Result {
    if (!this.isAlone(seats)) return NO_HINTS;
    if (move === undefined)
      return this.isAsked(seats) ? this.hints.suggest() : refuse('there is no hint until it is your move');
    const asker = this.seatAmong(seats, seat);
    return asker.ok ? this.hints.judge(asker.value, move) : asker;
  }

  /** Starts or stops showing each player's chance to win. */
  showChances(seats: readonly number[], isOn: boolean): Result {
    if (!this.isAlone(seats)) return NO_HINTS;
    return this.isOver ? GAME_OVER : this.hints.showChances(isOn);
  }

  /** Makes the bots play without pauses until the next person's turn or the end of the game. */
  skip(seats: readonly number[]): Result {
    if (!this.maySkip(seats)) return refuse('the bots cannot be hurried while others are playing');
    this.bots.skip();
    return OK;
  }

  /** Lets a bot play the seat that a client is viewing, or takes all of the client's seats back from the bot. */
  autoplay(seats: readonly number[], isOn: boolean): Result {
    const inView = this.seatAmong(seats);
    if (!inView.ok) return inView;
    if (this.isOver) return GAME_OVER;
    if (isOn) this.instructions.cancel([inView.value], 'standing');
    this.standIns.setAutoplay(isOn ? [inView.value] : seats, isOn);
    return OK;
  }

  /** Mutes or unmutes another person's trade offers to the seat that a client is viewing. */
  muteOffers(seats: readonly number[], { seat: other, isMuted }: Command<'mute-offers'>): Result {
    const own = this.seatAmong(seats);
    if (!own.ok) return own;
    if (!this.people.includes(other) || seats.includes(other))
      return refuse("only another person's offers can be muted");
    this.offers.mute(own.value, other, isMuted);
    this.context.onChange();
    return OK;
  }

  /** Records a client's vote on ending the game early. The game ends if the host or every active player agrees. */
  voteToEnd(seats: readonly number[], isHost: boolean, isFor: boolean): Result {
    const voter = this.seatAmong(seats);
    return voter.ok ? this.endVote.cast(seats, voter.value, isHost, isFor) : voter;
  }

  /** Pauses or resumes the bots, for a player who has only bots as opponents. */
  pauseBots(seats: readonly number[], isPaused: boolean): Result {
    if (!this.isAlone(seats)) return refuse('the bots cannot be paused when others are playing');
    this.botsPausedBy = isPaused ? seats : null;
    this.update();
    return OK;
  }

  /**
   * Resets a seat after its player has left. This cancels the player's queued moves and their vote to end the game. It
   * also forgets whether they asked a bot to play for them, and any blocks on trade offers to or from the seat.
   */
  clearSeat(seat: number): void {
    this.instructions.cancel([seat]);
    this.standIns.reset([seat]);
    this.endVote.withdraw(seat);
    this.offers.forget(seat);
  }

  /** Returns whether a seat has been eliminated from the game. */
  isOut(seat: number): boolean {
    return this.match.game.multiplayer?.isOut(this.match.view(null), seat) === true;
  }

  /** Re-evaluates whether the game should run and whether a bot must move for a person, and reschedules all timers. */
  update(): void {
    const { context, standIns } = this;
    const hasPlayer = !this.isClosed && context.hasPlayer();
    // The bots can stay paused only while the player who paused them is present and is the only person playing.
    if (!hasPlayer || !this.isAlone(this.botsPausedBy ?? [])) this.botsPausedBy = null;
    this.isRunning = hasPlayer && this.botsPausedBy === null && !context.isPaused();
    const isLive = this.isRunning && !this.isOver;
    // When all delays are 0, callbacks run in the order in which they were scheduled. The bots are scheduled last, so
    // that the turn timer, the game's time limit and players' queued moves all get to run before a bot moves.
    standIns.update(isLive, this.people.length > 1 ? context.turnMs() : 0);
    this.endVote.update(isLive);
    this.gameTimer.update(isLive);
    this.instructions.update(isLive);
    this.bots.play(isLive ? this.seatBots : []);
  }

  /** Stops the game's bots, timers and background work. The room is responsible for closing the save. */
  close(): void {
    this.unsubscribe();
    this.isClosed = true;
    this.update();
    this.result?.stop();
    this.dailyPar.stop();
    this.hints.stop();
  }

  private get people(): number[] {
    return humanSeats(this.match.config.players);
  }

  private get seatBots(): SeatBots {
    return this.match.config.players.map(({ bot }, seat) => bot ?? (this.standIns.playsFor(seat) ? 'normal' : null));
  }

  private onMatchChange(): void {
    this.tour = tourProgressOf(this.match);
    this.hints.update();
    this.banter.update();
    this.update();
    if (this.isOver && this.result === null) {
      this.conclude();
      this.context.onEnd();
    } else this.context.onChange();
  }

  private conclude(): void {
    const { clock, records, onChange } = this.context;
    this.result = new FinalResult(this.match, clock, records, onChange);
  }

  private checkUndo(direction: 'undo' | 'redo', seats: readonly number[]): Result {
    if (!this.isAlone(seats)) return refuse(`there is no ${direction} when others are playing`);
    if (this.match.game.secretHands) return refuse(`there is no ${direction} in a game with hidden cards`);
    return this.isOver ? GAME_OVER : OK;
  }

  /** Skipping the bots' pauses is allowed if no other person is playing, or if every person has been eliminated. */
  private maySkip(seats: readonly number[]): boolean {
    return this.isAlone(seats) || (seats.length > 0 && this.people.every((seat) => this.isOut(seat)));
  }

  /** Returns whether the game waits for one of the given seats, and no bot or queued move is about to answer for it. */
  private isAsked(seats: readonly number[]): boolean {
    const { toAct } = this.match.status;
    if (toAct === null || !seats.includes(toAct) || this.standIns.playsFor(toAct)) return false;
    return !this.context.isPaused() && !this.bots.isCuttingIn && !this.instructions.isAnswering;
  }

  /**
   * Returns the seat that a client's command applies to: the `named` seat if given, and otherwise the seat that is on
   * the client's screen. Refuses if the client does not hold the resulting seat.
   */
  private seatAmong(seats: readonly number[], named?: number): Result<number> {
    const seat = named ?? this.viewerFor(seats).snapshot().view.seat;
    if (seat === null) return refuse('you are only watching');
    return seats.includes(seat) ? ok(seat) : refuse('that seat is not yours');
  }

  /**
   * Returns the cached `Viewer` that builds a client's snapshots of the game. People who share a keyboard hold several
   * seats, and the screen shows one at a time. Eliminated seats and seats handed to a bot are not shown, unless the
   * client has no other seat.
   */
  private viewerFor(seats: readonly number[]): Viewer {
    const playing = seats.filter((seat) => !this.standIns.autoplayed.has(seat) && !this.isOut(seat));
    const viewed = playing.length > 0 ? playing : seats;
    const viewer = this.viewers.get(viewed.join()) ?? new Viewer(this.match, viewed);
    this.viewers.set(viewed.join(), viewer);
    return viewer;
  }
}
