import type { GameConfig } from '../core/game/config.ts';
import { CALL_OFF, MOVE_LIMIT, RESHUFFLE, type RoomMove } from '../core/game/moves.ts';
import type { Status, Step } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import type { CheckedMove } from './bot-loop.ts';
import { Emitter } from './emitter.ts';
import type { HelpUsed } from './help-used.ts';
import {
  applyMove,
  applyRecord,
  type History,
  invalidMove,
  isSameOutcome,
  type LogEntry,
  type MatchSetup,
  type MoveRecord,
  tooLate,
} from './history.ts';
import { humanSeats } from './players.ts';
import { newSeed } from './seeds.ts';
import { Timeline } from './timeline.ts';

/** How many moves behind the game a move may be. */
const RECENT_MOVES = 8;

/** All that a match goes on from. */
export interface MatchData extends History {
  readonly state: unknown;
  /** Moves that were undone and can be redone, the next one last. */
  readonly redoStack: readonly MoveRecord[];
  readonly helpUsed: HelpUsed;
  /** The UTC date, if this is that day's daily deal. */
  readonly daily: string | null;
  readonly playedMs?: number;
}

/** One game being played. It holds the state, numbers the moves, and tells its listeners of each change. */
export class Match implements MatchData {
  readonly game: AnyGame;
  readonly seed: string;
  readonly daily: string | null;
  readonly moves: MoveRecord[];
  readonly changed = new Emitter();
  config: GameConfig;
  state: unknown;
  redoStack: MoveRecord[];
  helpUsed: HelpUsed;
  /** For how long it has been in play. The room counts this, for a limit on minutes. */
  playedMs: number;
  /** A message for the players from outside the game, such as a save that failed. */
  notice: string | null = null;
  /** Rises with every change, so that snapshots can be kept until the next one. */
  revision = 0;
  /** It is worked out at the first undo, so that other games need no time for it. */
  private timeline: Timeline | null = null;
  /** The states before the last few moves, the latest last, for moves that were made while those were on their way. */
  private recent: unknown[] = [];
  private batching = false;

  constructor(data: MatchData) {
    this.game = data.game;
    this.config = data.config;
    this.seed = data.seed;
    this.daily = data.daily;
    this.moves = [...data.moves];
    this.state = data.state;
    this.redoStack = [...data.redoStack];
    this.helpUsed = data.helpUsed;
    this.playedMs = data.playedMs ?? 0;
  }

  /** Deals a new game. It is refused if its board files are faulty. */
  static start(setup: MatchSetup, daily: string | null = null): Result<Match> {
    const start = setup.game.rules.prepare(setup.config);
    return start.ok ? ok(Match.dealt(setup, start.value(setup.seed), daily)) : start;
  }

  /** A new game from its deal. */
  static dealt(
    { game, config, seed }: MatchSetup,
    { state, events }: Step<unknown, AnyEvent>,
    daily: string | null = null,
  ): Match {
    const moves = [{ seat: null, move: '', events: narrate(game, state, events) }];
    return new Match({
      game,
      config,
      seed,
      daily,
      state,
      moves,
      redoStack: [],
      helpUsed: { undone: false, hinted: false },
    });
  }

  /** A new game that has the moves of another up to some number, and then new luck. Someone must still be playing by then. */
  static secondTry(history: History, moveNumber: number): Result<Match> {
    const { game, config, seed } = history;
    const moves = history.moves.slice(0, moveNumber + 1);
    if (game.multiplayer === undefined || game.secretHands)
      return refuse(`${game.title} cannot be played again from the middle`);
    if (moves.length === 0 || moves.length !== moveNumber + 1) return refuse('the game has no such move');
    const timeline = Timeline.of({ ...history, moves });
    if (!timeline.ok) return refuse(`this game cannot be played again: ${timeline.reason}`);
    const state = timeline.value.last;
    const isPlaying = (seat: number): boolean => game.multiplayer?.isOut(game.rules.view(state, null), seat) !== true;
    if (game.rules.status(state).toAct === null || !humanSeats(config.players).some(isPlaying))
      return refuse('no person was playing by then');
    const helpUsed = { undone: false, hinted: false, secondTry: true };
    const match = new Match({ game, config, seed, daily: null, state, moves, redoStack: [], helpUsed });
    match.reshuffle([]);
    match.setNotice(`A second try, from ${game.text.progress(match.view(null))}, with new dice.`);
    return ok(match);
  }

  /** How many moves have been made. */
  get moveNumber(): number {
    return this.moves.length - 1;
  }

  /** Who may act, or who won. */
  get status(): Status {
    return this.game.rules.status(this.state);
  }

  /** What a seat, or a spectator, may know now. */
  view(seat: number | null): AnyView {
    return this.game.rules.view(this.state, seat);
  }

  /**
   * Makes a seat's move, given as its short string, in answer to the position after a move of some number. It still
   * stands if others have moved since, as long as what it answered has not changed. A refusal is a whole sentence.
   */
  submit(seat: number, moveNumber: number, move: string, isAutomatic = false): Result {
    const checked = this.check(seat, moveNumber, move);
    if (!checked.ok) return checked;
    const { action, step } = checked.value;
    this.commit({ seat, move: this.game.codec.formatAction(action), ...(isAutomatic && { isAutomatic }) }, step);
    return OK;
  }

  /** Validates a move as `submit` does, and returns its action and outcome without making it. */
  check(seat: number, moveNumber: number, move: string): Result<CheckedMove> {
    const { game } = this;
    const current = moveNumber === this.moveNumber ? ok(move) : this.rebase(seat, moveNumber, move);
    if (!current.ok) return current;
    const action = game.codec.parseAction(current.value);
    if (!action.ok) return invalidMove(action.reason);
    const step = game.rules.apply(this.state, seat, action.value);
    return step.ok ? ok({ seat, action: action.value, step: step.value }) : invalidMove(step.reason);
  }

  /** Makes a move that a bot has worked out from the present state. */
  submitBotMove({ seat, action, step }: CheckedMove): void {
    this.commit({ seat, move: this.game.codec.formatAction(action) }, step);
  }

  /** Makes one of the room's own moves. */
  submitRoomMove(move: RoomMove): Result {
    const step = applyMove(this.game, this.state, { seat: null, move });
    if (!step.ok) return step;
    this.commit({ seat: null, move }, step.value);
    return OK;
  }

  /** Draws all that is still to come afresh, and the hidden hands of some seats with it. */
  reshuffle(seats: readonly number[]): void {
    const made = { seat: null, move: [RESHUFFLE, newSeed(this.config.players.length), ...seats].join(' ') };
    const step = applyMove(this.game, this.state, made);
    if (!step.ok) throw new Error(`${this.game.title} cannot be reshuffled`);
    this.commit(made, step.value);
  }

  /** Gives a seat to a person of this name. */
  seatPerson(seat: number, name: string): void {
    const { game, config } = this;
    if (game.multiplayer === undefined) throw new Error(`A seat cannot change hands in ${game.title}`);
    this.config = { ...config, players: config.players.with(seat, { ...at(config.players, seat), name, bot: null }) };
    this.state = game.multiplayer.seatPerson(this.state, seat, name);
    this.timeline = null;
    this.emitChange();
  }

  /** Takes back the last decision of any of these seats, and all moves since. */
  undo(seats: readonly number[]): Result {
    const last = this.moves.findLastIndex((move) => isBy(move, seats));
    if (last < 0) return refuse('there is nothing to undo');
    const timeline = this.timeline === null ? Timeline.of(this) : ok(this.timeline);
    if (!timeline.ok) return refuse(`this game cannot be undone: ${timeline.reason}`);
    this.timeline = timeline.value;
    this.state = this.timeline.rewindTo(last - 1);
    this.recent = [];
    this.redoStack = this.redoStack.concat(this.moves.splice(last).reverse());
    this.noteHelp({ undone: true });
    return OK;
  }

  /** Makes again what one undo took back. */
  redo(seats: readonly number[]): Result {
    const before = this.moveNumber;
    for (let next = this.redoStack.at(-1); next !== undefined; next = this.redoStack.at(-1)) {
      if (this.moveNumber > before && isBy(next, seats)) break;
      if (this.repeat(next)) this.redoStack.pop();
      else this.redoStack = [];
    }
    if (this.moveNumber === before) return refuse('there is nothing to redo');
    this.emitChange();
    return OK;
  }

  /** Notes that help was used. */
  noteHelp(helpUsed: Partial<HelpUsed>): void {
    this.helpUsed = { ...this.helpUsed, ...helpUsed };
    this.emitChange();
  }

  /** Gives the players a message from outside the game. */
  setNotice(notice: string): void {
    this.notice = notice;
    this.emitChange();
  }

  /** Makes many moves as one change, so that they are saved and drawn once. */
  batch(work: () => void): void {
    this.batching = true;
    try {
      work();
    } finally {
      this.batching = false;
      this.emitChange();
    }
  }

  /** A move that answered an earlier position, as it must be spelt now, or why it no longer stands. */
  private rebase(seat: number, moveNumber: number, move: string): Result<string> {
    const { game } = this;
    const since = this.moves.slice(moveNumber + 1);
    const before = this.recent[this.recent.length - since.length];
    if (game.outOfTurn === undefined || before === undefined || since.some((made) => isBy(made, [seat])))
      return invalidMove('the game has moved on');
    const action = game.codec.parseAction(move);
    if (!action.ok) return invalidMove(action.reason);
    const then = game.rules.apply(before, seat, action.value);
    if (!then.ok) return invalidMove(then.reason);
    const seen = game.rules.view(before, seat);
    let rebased: unknown = null;
    for (const [place, state] of [...this.recent.slice(this.recent.length - since.length + 1), this.state].entries()) {
      rebased = game.outOfTurn.rebaseAction(action.value, seen, game.rules.view(state, seat));
      if (rebased === null || !game.rules.apply(state, seat, rebased).ok)
        return refuse(tooLate(at(since, place).events));
    }
    return ok(game.codec.formatAction(rebased));
  }

  /** Makes an undone move again, and says whether it came out as before. */
  private repeat(move: MoveRecord): boolean {
    const step = applyRecord(this.game, this.state, move);
    if (!step.ok || !isSameOutcome(step.value.events, move.events)) return false;
    // It is the same record: a journal takes a new one for a new line of play, and would drop the moves still to be redone.
    this.advance(move, step.value.state);
    return true;
  }

  private commit(move: Omit<MoveRecord, 'events'>, step: Step<unknown, AnyEvent>): void {
    this.record(move, step);
    const ending = this.moveNumber >= MOVE_LIMIT ? this.game.rules.callOff(this.state) : null;
    if (ending?.ok) this.record({ seat: null, move: CALL_OFF }, ending.value);
    this.redoStack = [];
    this.emitChange();
  }

  private record(move: Omit<MoveRecord, 'events'>, { state, events }: Step<unknown, AnyEvent>): void {
    this.advance({ ...move, events: narrate(this.game, state, events) }, state);
  }

  private advance(move: MoveRecord, state: unknown): void {
    this.recent = [...this.recent.slice(1 - RECENT_MOVES), this.state];
    this.state = state;
    this.moves.push(move);
  }

  private emitChange(): void {
    this.revision++;
    if (!this.batching) this.changed.emit();
  }
}

/** Whether a move was a decision of one of these seats. */
function isBy({ seat, isAutomatic }: MoveRecord, seats: readonly number[]): boolean {
  return seat !== null && !isAutomatic && seats.includes(seat);
}

function narrate(game: AnyGame, state: unknown, events: readonly AnyEvent[]): LogEntry[] {
  const view = game.rules.view(state, null);
  return events.map((event) => ({ ...event, text: game.text.narrate(event, view) }));
}
