import type { GameConfig } from '../core/game/config.ts';
import { CALL_OFF, MOVE_LIMIT, RESHUFFLE, type RoomMove } from '../core/game/moves.ts';
import type { Status, Step } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import type { CheckedMove } from './bot-loop.ts';
import { Emitter } from './emitter.ts';
import { type HelpUsed, NO_HELP } from './help-used.ts';
import {
  applyMove,
  applyRecord,
  describeLostRace,
  type History,
  invalidMove,
  isAnyPersonIn,
  isSameOutcome,
  type LogEntry,
  type MatchSetup,
  type MoveRecord,
} from './history.ts';
import { newSeed } from './seeds.ts';
import { constantFieldsOf } from './snapshot.ts';
import { Timeline } from './timeline.ts';

/** The most moves by which a client's view may lag when it submits a move. It allows for one by every other seat. */
const RECENT_MOVES = 12;

/** All the data that is needed to resume a match. */
export interface MatchData extends History {
  readonly state: unknown;
  /** The moves that were undone and can be redone, with the next move to redo last. */
  readonly redoStack: readonly MoveRecord[];
  readonly helpUsed: HelpUsed;
  /** The UTC date whose daily deal this game is, or null for any other game. */
  readonly daily: string | null;
  readonly playedMs?: number;
}

/** One game in progress. A match holds the state, numbers the moves, and notifies its listeners of each change. */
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
  /** The milliseconds for which the match has been in play. The room updates the figure, to enforce any time limit. */
  playedMs: number;
  /** A message for the players that is not a game event, such as a warning that the save is damaged. */
  notice: string | null = null;
  /** A counter that rises with every change to the match, so that snapshots can be cached until the next change. */
  revision = 0;
  /** The cache of earlier states that undo needs. It is built at the first undo, so other games never pay for it. */
  private timeline: Timeline | null = null;
  /** The game's last few states, oldest first, for validating a move that was sent before other moves arrived. */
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

  /** Deals a new game, or refuses if the config is invalid, such as when the board's files have errors. */
  static start(setup: MatchSetup, daily: string | null = null): Result<Match> {
    const start = setup.game.rules.prepare(setup.config);
    return start.ok ? ok(Match.dealt(setup, start.value(setup.seed), daily)) : start;
  }

  /** Creates a match from a game that has already been dealt. */
  static dealt(
    { game, config, seed }: MatchSetup,
    { state, events }: Step<unknown, AnyEvent>,
    daily: string | null = null,
  ): Match {
    const moves = [{ seat: null, move: '', events: narrate(game, state, events) }];
    return new Match({ game, config, seed, daily, state, moves, redoStack: [], helpUsed: NO_HELP });
  }

  /**
   * Creates a match that repeats a finished game up to a given move, and continues from there with different dice
   * and cards. At least one human player must still be in the game at that move.
   */
  static secondTry(history: History, moveNumber: number): Result<Match> {
    const { game, config, seed } = history;
    const moves = history.moves.slice(0, moveNumber + 1);
    if (game.multiplayer === undefined) return refuse(`${game.title} cannot be played again from the middle`);
    if (moves.length === 0 || moves.length !== moveNumber + 1) return refuse('the game has no such move');
    const timeline = Timeline.of({ ...history, moves });
    if (!timeline.ok) return refuse(`this game cannot be played again: ${timeline.reason}`);
    const state = timeline.value.last;
    if (game.rules.status(state).toAct === null || !isAnyPersonIn(game, config.players, game.rules.view(state, null)))
      return refuse('no person was playing by then');
    const helpUsed = { ...NO_HELP, secondTry: true };
    const match = new Match({ game, config, seed, daily: null, state, moves, redoStack: [], helpUsed });
    // The person has seen the game played out, so any cards that the bots hold are dealt again.
    match.reshuffle([...constantFieldsOf(history).botSeats]);
    match.setNotice(
      `A second try, from ${game.text.progress(match.view(null))}, with new ${game.secretHands ? 'cards' : 'dice'}.`,
    );
    return ok(match);
  }

  /** The number of moves that have been made in the match. */
  get moveNumber(): number {
    return this.moves.length - 1;
  }

  /** The seat that must act next, or the winners if the game is over. */
  get status(): Status {
    return this.game.rules.status(this.state);
  }

  /** Returns the part of the current state that a seat, or a spectator (null), may know. */
  view(seat: number | null): AnyView {
    return this.game.rules.view(this.state, seat);
  }

  /** Returns a seat's view as it was after a move, or null if that move is not among the most recent. */
  viewAfter(moveNumber: number, seat: number): AnyView | null {
    const state = this.stateAfter(moveNumber);
    return state === undefined ? null : this.game.rules.view(state, seat);
  }

  /**
   * Makes a seat's move, which the player chose in the state after move `moveNumber`. The move is still accepted if
   * others have moved since, as long as the player still faces the same decision. Errors are full sentences.
   */
  submit(seat: number, moveNumber: number, move: string, isAutomatic = false): Result {
    const checked = this.check(seat, moveNumber, move);
    if (!checked.ok) return checked;
    const { action, step } = checked.value;
    this.commit({ seat, move: this.game.codec.formatAction(action), ...(isAutomatic && { isAutomatic }) }, step);
    return OK;
  }

  /** Validates a seat's move exactly as `submit` does, and returns its action and outcome without making the move. */
  check(seat: number, moveNumber: number, move: string): Result<CheckedMove> {
    const { game } = this;
    const current = moveNumber === this.moveNumber ? ok(move) : this.rebase(seat, moveNumber, move);
    if (!current.ok) return current;
    const action = game.codec.parseAction(current.value);
    if (!action.ok) return invalidMove(action.reason);
    const step = game.rules.apply(this.state, seat, action.value);
    return step.ok ? ok({ seat, action: action.value, step: step.value }) : invalidMove(step.reason);
  }

  /** Commits a move that a bot has already chosen and applied to the current state. */
  submitBotMove({ seat, action, step }: CheckedMove): void {
    this.commit({ seat, move: this.game.codec.formatAction(action) }, step);
  }

  /** Makes a move that belongs to no player: stopping the game early, or declaring that its time is up. */
  submitRoomMove(move: RoomMove): Result {
    const step = applyMove(this.game, this.state, { seat: null, move });
    if (!step.ok) return step;
    this.commit({ seat: null, move }, step.value);
    return OK;
  }

  /** Reseeds all future dice and cards, and deals new hidden hands to the given seats. */
  reshuffle(seats: readonly number[]): void {
    const made = { seat: null, move: [RESHUFFLE, newSeed(this.config.players.length), ...seats].join(' ') };
    const step = applyMove(this.game, this.state, made);
    if (!step.ok) throw new Error(`${this.game.title} cannot be reshuffled`);
    this.commit(made, step.value);
  }

  /** Puts a named person in a seat, in both the match's config and its state. */
  seatPerson(seat: number, name: string): void {
    const { game, config } = this;
    if (game.multiplayer === undefined) throw new Error(`A seat cannot change hands in ${game.title}`);
    this.config = { ...config, players: config.players.with(seat, { ...at(config.players, seat), name, bot: null }) };
    this.state = game.multiplayer.seatPerson(this.state, seat, name);
    this.timeline = null;
    this.noteHelp({ seatGiven: true });
  }

  /** Undoes the last decision made by any of the given seats, and every move after it. */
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

  /** Redoes the moves that one undo took back. */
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

  /** Records that help, such as a hint or an undo, was used in the match. */
  noteHelp(helpUsed: Partial<HelpUsed>): void {
    this.helpUsed = { ...this.helpUsed, ...helpUsed };
    this.emitChange();
  }

  /** Records that a bot plays for the people in some seats. */
  noteBotPlay(seats: readonly number[]): void {
    const { botPlayedFor = [] } = this.helpUsed;
    if (seats.some((seat) => !botPlayedFor.includes(seat)))
      this.noteHelp({ botPlayed: true, botPlayedFor: [...new Set([...botPlayedFor, ...seats])] });
  }

  /** Shows the players a message that is not a game event, such as a warning about the save. */
  setNotice(notice: string): void {
    this.notice = notice;
    this.emitChange();
  }

  /** Runs a function that makes several moves, and notifies listeners once, so the moves are saved and drawn once. */
  batch(work: () => void): void {
    this.batching = true;
    try {
      work();
    } finally {
      this.batching = false;
      this.emitChange();
    }
  }

  /** Returns the state after a move, or undefined if that move is not among the most recent. */
  private stateAfter(moveNumber: number): unknown {
    return moveNumber === this.moveNumber
      ? this.state
      : this.recent[this.recent.length - (this.moveNumber - moveNumber)];
  }

  /** Adapts a move that was chosen before other players moved to the current state, or explains why it is too late. */
  private rebase(seat: number, moveNumber: number, move: string): Result<string> {
    const { game } = this;
    const since = this.moves.slice(moveNumber + 1);
    const before = this.stateAfter(moveNumber);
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
        return refuse(describeLostRace(at(since, place).events));
    }
    return ok(game.codec.formatAction(rebased));
  }

  /** Redoes an undone move, and returns whether it caused the same events as the first time. */
  private repeat(move: MoveRecord): boolean {
    const step = applyRecord(this.game, this.state, move);
    if (!step.ok || !isSameOutcome(step.value.events, move.events)) return false;
    // Pass the original `move` object, not a copy. Autosave compares moves by identity, so it would take a copy for a
    // new move. Saving a new move erases the undone moves from the save, and they could not be redone after a resume.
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

/** Returns whether a move was a deliberate decision by one of the given seats, rather than an automatic move. */
function isBy({ seat, isAutomatic }: MoveRecord, seats: readonly number[]): boolean {
  return seat !== null && !isAutomatic && seats.includes(seat);
}

function narrate(game: AnyGame, state: unknown, events: readonly AnyEvent[]): LogEntry[] {
  const view = game.rules.view(state, null);
  return events.map((event) => ({ ...event, text: game.text.narrate(event, view) }));
}
