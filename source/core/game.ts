import type { Option, Options } from './options.ts';
import type { Result } from './result.ts';
import { formatNumber } from './text.ts';

/** The strengths of computer players, weakest first. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** The strength of a computer player. */
export type Level = (typeof LEVELS)[number];

/** Who sits in a seat: a person, or a bot of some level. */
export interface PlayerConfig {
  readonly name: string;
  readonly bot: Level | null;
  /** The piece that they have picked. Without one, or if the board has no such piece, they are given any. */
  readonly piece?: string;
}

/** The text of one of a game's data files. */
export interface DataFile {
  /** What messages call the file. */
  readonly source: string;
  readonly text: string;
  /** Whether it is the standard file, not one from a player's folder. */
  readonly standard: boolean;
}

/** A game's data files, by file name. */
export type DataFiles = Readonly<Record<string, DataFile>>;

/** A board as its game understood it. It is plain data, of which only that game knows the rest. */
export interface BoardData {
  /** What everyone is told when a game on it starts. */
  readonly notice: string | null;
}

/** What a journal of an older format version has in place of that: the text of the board's files. */
export interface OldBoard {
  readonly version: number;
  readonly files: DataFiles;
}

/** Everything but the seed that decides how a game starts. */
export interface GameConfig {
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  /** Null in a game that has no board, or whose journal has lost it. */
  readonly board: BoardData | null;
}

/** What the set-up of a game needs to know of its board. */
export interface BoardSummary {
  readonly data: BoardData;
  readonly title: string | null;
  readonly pieces: readonly string[];
  /** The colour of each square that has one, as `#rrggbb`, for a picture of the board. */
  readonly colors: readonly (string | null)[];
  /** The board's own value for each option that is not set. */
  readonly defaults: Options;
  /** The rules in brief, as they read on this board. */
  readonly manual: readonly string[];
  /** What may have been read otherwise than it was meant. These name the files, and so are not for everyone. */
  readonly warnings: readonly string[];
}

/** All that there is to tell a board's maker before a game. */
export function remarksOf({ warnings, data }: BoardSummary): string[] {
  return [...warnings, data.notice ?? []].flat();
}

/** Something that happened, as data. */
export interface GameEvent {
  readonly type: string;
  /** The one seat that may know of it. Without this, everyone may. */
  readonly only?: number;
}

/** A state, and what happened on the way to it. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A score's place among the standings, from 1. Scores that read alike share a place. */
export function rankOf(score: Score, standings: readonly Score[]): number {
  return standings.findIndex(({ points, text }) => points === score.points && text === score.text) + 1;
}

/** Who must act next, or how the game ended. */
export interface Status {
  /** Null once the game is over. */
  readonly toAct: number | null;
  readonly winners: readonly number[];
  /** Whether the game was stopped without a real end, because it might have gone on for ever. */
  readonly calledOff: boolean;
}

/** The moves that no seat makes: the game is scored as it stands, or its time is up. The journal records them too. */
export const ROOM_MOVES = ['stop', 'time-up'] as const;

/** A move that the room makes. */
export type RoomMove = (typeof ROOM_MOVES)[number];

/** A game is called off after this many moves, so that its history always fits in memory. */
export const MOVE_LIMIT = 50_000;

/** Bots that never complete a set could circle for ever, so a game with no limit and no person left stops after this round. */
export const BOTS_ROUND_LIMIT = 1000;

/** The move, made by no seat, with which a journal records that. */
export const CALL_OFF = 'call-off';

/** The sentence that tells it. */
export function describeCallOff(): string {
  return `The game was called off at the limit of ${formatNumber(MOVE_LIMIT)} moves.`;
}

/** The move, made by no seat, with which a game gets new luck. A seed follows it, and then any seats that get new hands. */
export const RESHUFFLE = 'reshuffle';

/** The next move of an instruction that a seat has left with the room, and whether more may follow from it. */
export interface InstructedMove<Action> {
  readonly action: Action;
  readonly isLast: boolean;
}

/** What every view has: which screen draws it, and whose it is. A spectator's seat is null. */
export interface SeatView {
  readonly kind: string;
  readonly seat: number | null;
}

/** How a seat stands. */
export interface Score {
  readonly seat: number;
  readonly points: number;
  readonly text: string;
}

/** Something that a player can ask for at any prompt in plain lines. It makes no move. */
export interface PlainRequest<View> {
  /** Its word, and then what may follow, such as `look SQUARE`. */
  readonly usage: string;
  answer(view: View, subject: string): string[];
}

/** How a game reads in plain lines. */
export interface PlainText<View> {
  /** What is said at the start of a game and in the help, such as how to type moves that no prompt offers. */
  notes(view: View): readonly string[];
  readonly requests: readonly PlainRequest<View>[];
  readonly board?: {
    /** Whether it is shown before the prompt of this view. */
    isDue(view: View): boolean;
    whole(view: View): string[];
    /** What has changed since an earlier view, or without one how things stand, in a few lines. */
    changes(view: View, before: View | null): string[];
  };
  /** The question and its answers. It offers only moves that would be accepted. */
  prompt(view: View): string[];
  /** The move that an answer such as `y`, `3` or `red 7` stands for. Any other line is returned as it is. */
  toMove(view: View, answer: string): Result<string>;
  /** The instruction that an answer such as `limit 240` stands for, or null for any other line. */
  toInstruction?(view: View, answer: string): Result<string> | null;
}

/** The move by which a player gives up, in every game. */
export const RESIGN = 'resign';

/** One rule set. Everything here is pure: the same arguments give the same result, and nothing is changed. */
export interface Game<State, View extends SeatView, Action, Event extends GameEvent> {
  /** The key in saves and records. */
  readonly id: string;
  /** The command that starts it, and its value of `--rules`. */
  readonly command: string;
  readonly rules: string;
  readonly title: string;
  readonly summary: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly options: readonly Option[];
  /** The names of the data files that `readBoard` reads. */
  readonly files: readonly string[];
  /** Those that it also reads if a board has them. No standard file stands in for these. */
  readonly optionalFiles?: readonly string[];
  /** Whether players can pick one of the board's pieces. */
  readonly hasChoiceOfPiece?: boolean;
  /** Whether seats know things that others must not. Such a game has no undo, and hides its seed until the end. */
  readonly secretHands: boolean;
  readonly plain: PlainText<View>;
  /** For how many milliseconds a person whose turn it is may move before a bot cuts in, where that is a race. */
  readonly headStart?: number;

  /** The rules in brief, a paragraph an item. With a view, they have that game's money. */
  manual(view?: View): readonly string[];
  /** How a game with these options is won, in a sentence. */
  goal(options: Options): string;
  /** Reads a config once, and gives the function that starts a game from any seed. */
  prepare(config: GameConfig): Result<(seed: string) => Step<State, Event>>;
  /** Reads a board's files for some number of players, in a game that has boards. */
  readBoard?(files: DataFiles, options: Options, players: number): Result<BoardSummary>;
  /** The board on which the game of an older journal was played, given the state of its save if there is one. */
  migrateBoard?(old: OldBoard, options: Options, state: State | null): BoardData;
  /** The reducer: the next state and its events, or the reason why the action is refused. */
  apply(state: State, seat: number, action: Action): Result<Step<State, Event>>;
  /** The reducer for a move from a journal, if earlier releases allowed moves that `apply` refuses. */
  applyRecorded?(state: State, seat: number, action: Action): Result<Step<State, Event>>;
  /** The reducer for the room's own moves. A game without it cannot be ended early. */
  applyRoomMove?(state: State, move: RoomMove): Result<Step<State, Event>>;
  /** Ends a game that has reached the limit on moves. Every game has this, even one that cannot be ended early. */
  callOff(state: State): Result<Step<State, Event>>;
  /** Draws all that is still to come from another seed, and the hidden hands of some seats with it. */
  reshuffle?(state: State, seed: string, seats: readonly number[]): Step<State, Event>;
  /** Tells one deal from the next, in a game in which hidden hands are dealt several times. */
  dealNumber?(view: View): number;
  /** After how many minutes of play the room should call `time-up`, or null if it need not. */
  timeLimit?(view: View): number | null;
  /** Whether another turn has begun between two views. Several seats may have to act in one turn. */
  isNewTurn?(before: View, now: View): boolean;
  /** The seat to which an action makes an offer, or null if it is no offer. */
  recipientOf?(action: Action): number | null;
  /** The terms of another person's offer that an action answers, spelt so that they can be compared, or else null. */
  termsOf?(action: Action, view: View): string | null;
  /** The state with a person of this name in a seat. No event may depend on that, since no journal records it. */
  seatPerson?(state: State, seat: number, name: string): State;
  /** Who may act, or who won. */
  status(state: State): Status;
  /** What a seat, or a spectator, may know. */
  view(state: State, seat: number | null): View;
  /** The legal actions of the view's seat. A seat that is not to act may have some too, but nobody waits for those. */
  choices(view: View): Action[];
  /** The seats that could react to something that the game does not wait for, such as an offer or a missing call. */
  seatsToReact?(state: State): number[];
  /**
   * An action that was chosen in an earlier view, as it must be spelt now that others have moved. It is null if what it
   * answered has changed. Without this, any move in between makes an action stale.
   */
  carryOver?(action: Action, before: View, now: View): Action | null;
  /**
   * What to do now about an action that a seat left as an instruction in an earlier view: make a move, wait, or with null
   * forget it. The game says what the action then means, as in "bid up to this".
   */
  follow?(instruction: Action, given: View, now: View): InstructedMove<Action> | 'wait' | null;
  /** The sentence that tells an event. */
  narrate(event: Event, view: View): string;
  /** Every seat's score, the leader first. */
  standings(view: View): Score[];
  /** Whether a seat has been put out, in a game that goes on without it. */
  isOut?(view: View, seat: number): boolean;
  /** How long it takes to watch a move's events, where a routine turn takes about 1. Bots wait so long after it. */
  watchTime?(events: readonly Event[], view: View): number;
  /** For how many milliseconds after a move's events no bot may move, so that people can react to it first. */
  reactionTime?(events: readonly Event[], view: View): number;
  /** How far the game has come, in a few words. */
  progress(view: View): string;
  /** The view as `--json` shows it. */
  toJsonView(view: View): object;
  /** Reads an action from its short string. */
  parseAction(text: string): Result<Action>;
  /** Writes an action as its short string. */
  formatAction(action: Action): string;
  /** Validates a state that was saved with `JSON.stringify`, and rebuilds it. */
  restore(stored: unknown): Result<State>;
  /** Validates an event from a journal and rebuilds it, so that nothing after this need check its shape. */
  restoreEvent(stored: unknown): Result<Event>;
}

/** The status of a game in which a seat must act. */
export function waitingFor(seat: number): Status {
  return { toAct: seat, winners: [], calledOff: false };
}
