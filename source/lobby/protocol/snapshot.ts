import type { BoardSummary } from '../../core/game/boards.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import type { Options } from '../../core/options.ts';
import type { History } from '../../match/history.ts';
import type { ParResult } from '../../match/par.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Settings } from '../../storage/settings.ts';
import type { ArchivePage } from './archive.ts';
import type { Scoreboard } from './scoreboard.ts';

/** All that one client may know at one moment. */
export interface Snapshot {
  readonly name: string;
  readonly settings: Settings;
  /** Whether animation is both wanted and, on a busy server, allowed. */
  readonly isAnimated: boolean;
  readonly notice: string | undefined;
  /** Whether the client was let in for one table, and has no lobby to go to. */
  readonly isGuest: boolean;
  /** The room that the client is in. All that follows is null or empty while there is one. */
  readonly room: RoomSnapshot | null;
  /** The room that its invitation is for, and the one whose host it has asked to let it in. */
  readonly invitedTo: RoomListing | null;
  readonly waitingAt: RoomListing | null;
  readonly listedRooms: readonly RoomListing[];
  /** The seats that the client has a claim to. Another connection is in any that is not away. */
  readonly heldSeats: readonly { readonly room: RoomListing; readonly seat: number; readonly isAway: boolean }[];
  /** The page of saves or records that the client asked for with `read-archive`, or null if it has not asked. */
  readonly archive: ArchivePage | null;
}

/** Why a room is not saved, and what is not, such as "the last 3 moves". */
export interface SaveFailure {
  readonly cause: string;
  readonly loss: string;
}

/** A room as the lobby lists it. */
export interface RoomListing {
  readonly id: string;
  readonly gameId: string;
  readonly names: readonly string[];
  readonly hostName: string | null;
  readonly isPlaying: boolean;
  readonly isJoinable: boolean;
}

/** A room as one of its members sees it. */
export interface RoomSnapshot extends RoomListing {
  readonly isLocal: boolean;
  /** Whether it runs in a player's own program, and not on a server. */
  readonly isAtHome: boolean;
  readonly code: string;
  /** The line that leads a friend here, for each address of the machine, and the host key that they will be shown. */
  readonly sshLines: readonly string[];
  readonly fingerprint: string | null;
  /** The same invitation for browsers, if they are served. */
  readonly links: readonly string[];
  /** That of the client's own seat. A spectator has none. */
  readonly rejoinCode: string | null;
  readonly isHost: boolean;
  /** Whether the room runs on the client's own machine. */
  readonly isOwner: boolean;
  /** The id of its game's save, which only the owner is told. */
  readonly saveId: string | null;
  /** Null while all that should be saved is. */
  readonly saveFailure: SaveFailure | null;
  readonly options: Options;
  readonly isPrivate: boolean;
  readonly isShuffled: boolean;
  readonly turnSeconds: number;
  /** Null during a game, and for one that has no board. */
  readonly board: BoardSnapshot | null;
  /** Before a game in which players can pick their piece, the pieces of its board. */
  readonly pieces: readonly string[];
  readonly seats: readonly SeatSnapshot[];
  readonly spectators: readonly SpectatorSnapshot[];
  readonly requests: readonly RequestSnapshot[];
  readonly score: Scoreboard;
  readonly chat: readonly ChatMessage[];
  readonly maxChatLength: number;
  /** Null until the game starts. */
  readonly game: GameSnapshot | null;
}

/** The board that a room is set up with. */
export interface BoardSnapshot extends Pick<BoardSummary, 'colors' | 'defaults' | 'manual'> {
  /** Its own title, or else its name. */
  readonly title: string;
  /** What is wrong or doubtful in its files. Only a client at this machine's keyboard is told. */
  readonly remarks: readonly string[];
  /** The boards that the client could pick, each with its value for the option. */
  readonly choices: readonly { readonly name: string; readonly value: string }[];
  /** Whether it could also name any folder. */
  readonly canNameFolder: boolean;
}

/** Who is in a seat. A bot plays for a person who has `left`, is away and `covered`, or is there but `idle`. */
export interface SeatSnapshot extends PlayerConfig {
  readonly status: 'bot' | 'host' | 'here' | 'idle' | 'away' | 'covered' | 'left';
  /** Whether the client holds it. */
  readonly isMine: boolean;
  /** Whether it is waiting for the client, who is watching and has a claim to it. */
  readonly isKeptForMe: boolean;
  /** Whether it could go to a spectator now. */
  readonly isGivable: boolean;
}

/** Someone who watches. */
export interface SpectatorSnapshot {
  readonly id: number;
  readonly name: string;
  readonly isMe: boolean;
  /** Whether they are to have a seat in the next game. */
  readonly wantsToPlay: boolean;
}

/** Somebody's request to the host for the seat of some name, or with null to be let in. */
export interface RequestSnapshot {
  readonly memberId: number;
  readonly name: string;
  readonly seatName: string | null;
  readonly isMine: boolean;
}

/** A line of a room's chat. An announcement of the room itself has no speaker. */
export interface ChatMessage {
  /** Each message has a higher one than the last. */
  readonly id: number;
  readonly speaker: string | null;
  readonly text: string;
}

/** A room's game as one client sees it. */
export interface GameSnapshot extends MatchSnapshot {
  /** Tells this game from the room's others. */
  readonly id: number;
  /** The seats that the client holds. */
  readonly seats: readonly number[];
  /** Whether those are all the people's seats. Only then are there hints and pauses. */
  readonly isAlone: boolean;
  readonly canUndo: boolean;
  readonly canSkip: boolean;
  /** Whether the host has paused it. */
  readonly isPaused: boolean;
  /** When the person to act runs out of time. */
  readonly deadline: number | null;
  /** The minutes until the last round is called, in a game with a limit on them. */
  readonly minutesLeft: number | null;
  /** The instructions that the seat in view has left with the room, spelt as moves. */
  readonly instructions: readonly string[];
  /** Those of the client's seats that it has let a bot play. */
  readonly autoplayed: readonly number[];
  /** Whether a bot plays for it because it missed its turns. */
  readonly isIdle: boolean;
  /** The seats whose offers it does not take. */
  readonly mutedSeats: readonly number[];
  /** Whether all of its seats are out of the game. */
  readonly isOut: boolean;
  /** Whether it has asked to end the game, and is waiting for the others to agree. */
  readonly wantsToEnd: boolean;
  /** The hint for this move, once it has been asked for and worked out. */
  readonly hint: string | null;
  /** Each seat's chance to win, if the client has asked to see those. */
  readonly chances: readonly number[] | null;
  /** Null until the game is over. */
  readonly result: GameResult | null;
}

/** What is known of a game only once it is over. */
export interface GameResult {
  readonly history: Omit<History, 'game'>;
  /** A puzzle's par, once it has been worked out, and then for a daily deal the text to pass on. */
  readonly par: ParResult | null;
  readonly share: string | null;
}
