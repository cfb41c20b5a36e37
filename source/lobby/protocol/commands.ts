import type { Level, PlayerConfig } from '../../core/game/config.ts';
import type { Options } from '../../core/options.ts';
import type { History } from '../../match/history.ts';
import type { Preferences } from '../../storage/settings.ts';
import type { ArchiveRequest } from './archive.ts';

/** The time limits for a turn, in seconds, that a host can choose from. 0 means no limit. */
export const TURN_SECONDS: readonly number[] = [0, 15, 30, 60, 120, 300];

/** A request for a game at one keyboard. The seed defaults to a random one, or to today's if `daily` is set. */
export interface GameRequest {
  readonly gameId: string;
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  readonly seed?: string;
  readonly daily?: boolean;
  /** Whether the order of the players is shuffled using the seed, rather than kept as listed. */
  readonly isShuffled?: boolean;
  /** Whether to start today's daily deal afresh, rather than resume an unfinished first attempt at it. */
  readonly isFresh?: boolean;
  /** Whether this is a ready-made game from the main menu, whose players and options must not become the defaults. */
  readonly isPreset?: boolean;
}

/** The fields of each command that a client can send, by type. Handlers and permissions are in `lobby/commands/`. */
export interface CommandFields {
  'set-preferences': { preferences: Partial<Preferences> };
  /** Sets the message on the client's lobby screen, or clears the message if `notice` is omitted. */
  'set-notice': { notice?: string };
  'note-tip': { tip: string };

  'set-name': { name: string };
  /** Returns the client to its reserved seat, or else takes it to the room that it was invited to, if any. */
  arrive: object;
  /** `open` and `open-local` create a room and show its set-up screen, or start its game at once if `start` is set. */
  open: { gameId: string; bots: readonly Level[]; isPrivate: boolean; start: boolean };
  'open-local': { request: GameRequest; start: boolean };
  'start-private': { request: GameRequest };
  /** Resumes a saved game. With `withFriends`, a game that was hosted from this machine also reopens its room. */
  resume: { saveId: string; withFriends?: boolean };
  /** Loads data from disk, such as a list of saved games or statistics, into the client's snapshot as `archive`. */
  'read-archive': { request: ArchiveRequest };
  'delete-save': { saveId: string };
  /** Reopens a closed room that was hosted from this machine, given its id from the main menu's list of such rooms. */
  'reopen-room': { id: string };
  'delete-room': { id: string };
  /**
   * Opens a new room in which a finished game is played again from a chosen move. This command is for a client that is
   * not in a room. A client that is still in the finished game's room uses the `second-try` command instead.
   */
  'open-second-try': { history: History; moveNumber: number };
  join: { roomId: string; watch: boolean };
  'join-by-code': { code: string; watch: boolean };
  rejoin: { roomId: string; seat: number };

  say: { text: string };
  leave: { keepSeat: boolean };
  /** Seats a spectator in their own reserved seat or in a free one, or else puts them on the list for the next game. */
  'sit-down': object;
  /** Asks the host for a seat. Seats are named by player, because seat indices shift as people come and go. */
  'ask-for-seat': { name: string };

  'pause-game': { isPaused: boolean };
  'set-timer': { seconds: number };
  'play-turn': { seat: number };
  'remove-player': { name: string };
  'remove-spectator': { memberId: number };
  'give-seat': { name: string; memberId: number };
  'answer-request': { memberId: number; isYes: boolean };
  'pass-hosting': { name: string };

  'choose-game': { gameId: string };
  'set-options': { options: Options };
  'set-private': { isPrivate: boolean };
  'set-shuffle': { isShuffled: boolean };
  /** Picks the playing piece for a seat. A null piece means that one is assigned at random. */
  'set-piece': { seat: number; piece: string | null };
  'add-bot': object;
  /** Puts a bot of some level in a seat. A null level gives the seat to another person at the same keyboard. */
  'set-bot': { seat: number; level: Level | null };
  'rename-seat': { seat: number; name: string };
  'remove-seat': { seat: number };
  start: object;

  /** Makes a move. `moveNumber` is from the snapshot that the player saw. `seat` defaults to the seat being viewed. */
  move: { move: string; moveNumber: number; seat?: number };
  /** Makes a routine move after a fixed pause, such as ending a turn. A null `move` cancels the pending move. */
  'move-after-pause': { move: string | null; moveNumber: number };
  /**
   * Queues automatic moves for a player, such as bidding up to a limit. Each move is made as soon as it is allowed. If
   * `replaces` is true, the moves that the player queued earlier are cancelled.
   */
  instruct: { moves: readonly string[]; seat?: number; replaces?: boolean };
  undo: object;
  redo: object;
  /** Asks for a suggested move, or for an assessment of the given `move`. */
  hint: { move?: string; seat?: number };
  /** Shows or hides the bar of each player's chance to win. Showing the bar counts as using a hint. */
  'show-chances': { isOn: boolean };
  skip: object;
  'pause-bots': { isPaused: boolean };
  autoplay: { isOn: boolean };
  /** Takes a seat back from the bot that took over after the player missed several turns. */
  wake: object;
  'mute-offers': { seat: number; isMuted: boolean };
  'end-game': { isFor: boolean };

  rematch: { sameDeal: boolean };
  'second-try': { moveNumber: number };
  reopen: object;
}

/** A request that a client sends to the lobby: the command's type together with its fields. */
export type Command<Type extends keyof CommandFields = keyof CommandFields> = {
  [One in Type]: { readonly type: One } & CommandFields[One];
}[Type];
