import type { Level, PlayerConfig } from '../../core/game/config.ts';
import type { Options } from '../../core/options.ts';
import type { Result } from '../../core/result.ts';
import type { History } from '../../match/history.ts';
import type { Preferences } from '../../storage/settings.ts';
import type { ArchiveRequest } from './archive.ts';
import type { Snapshot } from './snapshot.ts';

/** All that a front end has of the lobby. Nothing that passes through it leads back to a room or a match. */
export interface Client {
  /** How things stand. It is the same object until something changes. */
  snapshot(): Snapshot;
  /** Calls a listener after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  readonly send: Send;
}

/** Carries out a command, or refuses it and changes nothing. */
export type Send = (command: Command) => Result;

/** The times for a turn that a host can choose from. 0 is no limit. */
export const TURN_SECONDS: readonly number[] = [0, 15, 30, 60, 120, 300];

/** A game that someone wants for one keyboard. Without a seed it gets a fresh one, or the day's if it is `daily`. */
export interface GameRequest {
  readonly gameId: string;
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  readonly seed?: string;
  readonly daily?: boolean;
  /** Whether the players sit in an order drawn from the seed, and not as listed. */
  readonly isShuffled?: boolean;
  /** Whether to deal even if today's first attempt is unfinished. Otherwise that goes on. */
  readonly isFresh?: boolean;
  /** Whether the menu chose its players and options, so that they are not offered again as the person's own. */
  readonly isPreset?: boolean;
}

/** The fields of each command, by its type. commands.ts says who may send it, and what it does. */
export interface CommandFields {
  'set-preferences': { preferences: Partial<Preferences> };
  /** Without a notice, it takes the last one away. */
  'set-notice': { notice?: string };
  'note-tip': { tip: string };

  'set-name': { name: string };
  /** Goes back to a seat that is waiting, or on to the table of an invitation. With neither, it does nothing. */
  arrive: object;
  /** Both of these go to the set-up, or with `start` straight to the game. */
  open: { gameId: string; bots: readonly Level[]; isPrivate: boolean; start: boolean };
  'open-local': { request: GameRequest; start: boolean };
  'start-private': { request: GameRequest };
  /** With `withFriends`, a game that was hosted from here gets its table back. */
  resume: { saveId: string; withFriends?: boolean };
  /** Loads a page of this machine's saves or records into the snapshot's `archive` field. */
  'read-archive': { request: ArchiveRequest };
  'delete-save': { saveId: string };
  /** Reopens a room that was hosted from this machine. The id is that of one of the main menu's `keptRooms`. */
  'reopen-room': { id: string };
  'delete-room': { id: string };
  /** Plays a finished game again from the move of this number. `second-try` does so for the game of a room. */
  'open-second-try': { history: History; moveNumber: number };
  join: { roomId: string; watch: boolean };
  'join-by-code': { code: string; watch: boolean };
  rejoin: { roomId: string; seat: number };

  say: { text: string };
  leave: { keepSeat: boolean };
  /** Takes a spectator back to a seat of their own, or to a free one, or else puts them down for the next game. */
  'sit-down': object;
  /** Commands about a person's seat give its player's name, since numbers shift as people come and go. */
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
  /** A null piece leaves the choice to chance. */
  'set-piece': { seat: number; piece: string | null };
  'add-bot': object;
  /** A null level makes it the seat of another person at the same keyboard. */
  'set-bot': { seat: number; level: Level | null };
  'rename-seat': { seat: number; name: string };
  'remove-seat': { seat: number };
  start: object;

  /** `moveNumber` is that of the snapshot which the move answers. Without a `seat`, it is made for the one in view. */
  move: { move: string; moveNumber: number; seat?: number };
  /** A null `move` calls off the one that is waiting. */
  'move-after-pause': { move: string | null; moveNumber: number };
  /** Leaves moves for the room to make when it can. With `replaces`, they take the place of any that are waiting. */
  instruct: { moves: readonly string[]; seat?: number; replaces?: boolean };
  undo: object;
  redo: object;
  /** With a `move`, it asks what a strong player thinks of that. */
  hint: { move?: string; seat?: number };
  /** Turns the bar of everyone's chances on or off. It counts as a hint. */
  'show-chances': { isOn: boolean };
  skip: object;
  'pause-bots': { isPaused: boolean };
  autoplay: { isOn: boolean };
  /** Takes a seat back from the bot that has played it since its person missed their turns. */
  wake: object;
  'mute-offers': { seat: number; isMuted: boolean };
  'end-game': { isFor: boolean };

  rematch: { sameDeal: boolean };
  'second-try': { moveNumber: number };
  reopen: object;
}

/** Something that a client asks for. */
export type Command<Type extends keyof CommandFields = keyof CommandFields> = {
  [One in Type]: { readonly type: One } & CommandFields[One];
}[Type];
