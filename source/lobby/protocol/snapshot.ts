import type { BoardSummary } from '../../core/game/boards.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import type { Options } from '../../core/options.ts';
import type { History } from '../../match/history.ts';
import type { ParResult } from '../../match/par.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Settings } from '../../storage/settings.ts';
import type { TourProgress } from '../../tour/progress.ts';
import type { ArchivePage } from './archive.ts';
import type { Scoreboard } from './scoreboard.ts';

/** Everything that one client may know about the lobby, its room and its game. */
export interface Snapshot {
  readonly name: string;
  readonly settings: Settings;
  readonly notice: string | null;
  /** Whether the client was invited to one room on a player's own machine, and so cannot browse or open other rooms. */
  readonly isGuest: boolean;
  /**
   * The room that the client is in, or null. While the client is in a room, `listedRooms` and `heldSeats` are empty.
   */
  readonly room: RoomSnapshot | null;
  /** The room that the client has an invitation to, or null. */
  readonly invitedTo: RoomListing | null;
  /** The absent players of the room `invitedTo`, any of whom the client may claim to be, for the host to confirm. */
  readonly claimableNames: readonly string[];
  /** The room that the client has asked to enter, while it waits for the host's approval. Otherwise null. */
  readonly waitingAt: RoomListing | null;
  readonly listedRooms: readonly RoomListing[];
  /**
   * The seats that belong to this client's user, which the client may rejoin. `isAway` is false if the user is still in
   * the seat through another connection, such as a second window. Rejoining then takes over from that connection.
   */
  readonly heldSeats: readonly { readonly room: RoomListing; readonly seat: number; readonly isAway: boolean }[];
  /** The data from disk that the client last asked for, such as a list of saved games, or null if it has not asked. */
  readonly archive: ArchivePage | null;
}

/** The cause of a failure to save a room, and a phrase for what would be lost, such as "the last 3 moves". */
export interface SaveFailure {
  readonly cause: string;
  readonly loss: string;
}

/** A room's entry in the lobby's list of rooms. */
export interface RoomListing {
  readonly id: string;
  readonly gameId: string;
  /** The game's options. Only those who are in the room are told its board. */
  readonly options: Options;
  readonly names: readonly string[];
  readonly hostName: string | null;
  readonly isPlaying: boolean;
  readonly isJoinable: boolean;
}

/** A room as one of its members sees it. */
export interface RoomSnapshot extends RoomListing {
  readonly isLocal: boolean;
  /** Whether the room is hosted by a player's own program, rather than by a dedicated server. */
  readonly isAtHome: boolean;
  readonly code: string;
  /** The ssh command lines that invite a friend to the room, one for each of the machine's addresses. */
  readonly sshLines: readonly string[];
  readonly fingerprint: string | null;
  /** The links that invite a friend to the room in a browser. The list is empty if no web server is running. */
  readonly links: readonly string[];
  /** The state of the relay, if there is anything to say of it. Only the player who runs the room is told. */
  readonly relayNotice: string | null;
  /** The code with which the client can return to its seat, or null for a spectator or the local keyboard. */
  readonly rejoinCode: string | null;
  readonly isHost: boolean;
  /** Whether the room runs on the client's own machine. */
  readonly isOwner: boolean;
  /** The id of the save of the room's game. Only the player on whose machine the room runs is given the id. */
  readonly saveId: string | null;
  /** The reason why the room or its game could not be saved, or null if everything is saved. */
  readonly saveFailure: SaveFailure | null;
  readonly isPrivate: boolean;
  readonly isShuffled: boolean;
  readonly turnSeconds: number;
  /** The board chosen in the room's set-up, or null during a game or if the game has no board. */
  readonly board: BoardSnapshot | null;
  /** The playing pieces that players can pick from: none during a game, or if the game offers no choice. */
  readonly pieces: readonly string[];
  readonly seats: readonly SeatSnapshot[];
  readonly spectators: readonly SpectatorSnapshot[];
  readonly requests: readonly RequestSnapshot[];
  readonly score: Scoreboard;
  readonly chat: readonly ChatMessage[];
  readonly maxChatLength: number;
  /** The room's game as this client sees it, or null until a game starts. */
  readonly game: GameSnapshot | null;
}

/** The board that a room is set up with, as the set-up screen shows it. */
export interface BoardSnapshot extends Pick<BoardSummary, 'colors' | 'defaults' | 'manual'> {
  /** The title in the board's files, or the board's name if the files give no title. */
  readonly title: string;
  /** The errors and warnings about the board's files. Only a client at this machine's keyboard is given them. */
  readonly remarks: readonly string[];
  /** The boards that the client can pick, each with the value that selects it in the game's board option. */
  readonly choices: readonly { readonly name: string; readonly value: string }[];
  /** Whether the client may also pick a board by typing the path of any folder. */
  readonly canNameFolder: boolean;
}

/** A seat's player and status. A bot plays for a person who has `left`, is `covered` (away too long) or is `idle`. */
export interface SeatSnapshot extends PlayerConfig {
  readonly status: 'bot' | 'host' | 'here' | 'idle' | 'away' | 'covered' | 'left';
  /** Whether this client holds the seat. */
  readonly isMine: boolean;
  /** Whether the seat is reserved for this client, which is currently a spectator. */
  readonly isKeptForMe: boolean;
  /** Whether the host could give the seat to a spectator now. */
  readonly isGivable: boolean;
}

/** A spectator in a room. */
export interface SpectatorSnapshot {
  readonly id: number;
  readonly name: string;
  readonly isMe: boolean;
  /** Whether the spectator has asked for a seat in the next game. */
  readonly wantsToPlay: boolean;
}

/** A request to the host for the seat of a named player, or for entry to the room if `seatName` is null. */
export interface RequestSnapshot {
  readonly memberId: number;
  readonly name: string;
  readonly seatName: string | null;
  /** Whether the asker claims to be the absent player called `name`, and would be let into that player's seat. */
  readonly isReturning: boolean;
  readonly isMine: boolean;
}

/** A message in a room's chat. The speaker is null for an announcement by the room itself. */
export interface ChatMessage {
  /** The chat message's id, which is higher than that of every earlier message. */
  readonly id: number;
  readonly speaker: string | null;
  readonly text: string;
}

/** A room's game as one client sees it. */
export interface GameSnapshot extends MatchSnapshot {
  /** Everything that the rivals have said in the game, oldest first. */
  readonly quips: readonly Quip[];
  /** A random code that distinguishes this game from every other. It changes if the game is resumed. */
  readonly id: string;
  /** The indices of the seats that this client holds. */
  readonly seats: readonly number[];
  /** Whether this client holds every human player's seat. Hints and pausing the bots are allowed only then. */
  readonly isAlone: boolean;
  readonly canUndo: boolean;
  readonly canSkip: boolean;
  /** Whether the host has paused the game. */
  readonly isPaused: boolean;
  /** The timestamp at which the current player runs out of time, or null if no turn timer is running. */
  readonly deadline: number | null;
  /** The minutes left until the last round begins, or null if the game has no time limit. */
  readonly minutesLeft: number | null;
  /** The automatic moves that the player whose view is shown has queued, such as bidding up to a limit. */
  readonly instructions: readonly string[];
  /** The client's seats that it has asked a bot to play. */
  readonly autoplayed: readonly number[];
  /** Whether a bot has taken over the client's seat because the player missed several turns. */
  readonly isIdle: boolean;
  /** The seats whose trade offers the client has muted. */
  readonly mutedSeats: readonly number[];
  /** Whether all of the client's seats have been eliminated from the game. */
  readonly isOut: boolean;
  /** Whether the client has voted to end the game, and is waiting for the other players to agree. */
  readonly wantsToEnd: boolean;
  /** The hint for the current move, or null until one has been requested and computed. */
  readonly hint: string | null;
  /** Each seat's probability of winning, or null unless the client has asked to see the probabilities. */
  readonly chances: readonly number[] | null;
  /** A daily deal's par (best possible score). Null for any other game, and until it has been computed. */
  readonly dailyPar: number | null;
  /** How far the game has come with the objectives of its table of the Tour, or null for any other game. */
  readonly tour: TourProgress | null;
  /** Once the game is over, sentences on what it has done to the records of the client's own people. */
  readonly news: readonly string[];
  /** Null while the game is in progress. Afterwards, the game's seed and moves, and a solitaire's best possible score. */
  readonly result: GameResult | null;
}

/** The information that players get only after a game is over, such as its random seed. */
export interface GameResult {
  readonly history: Omit<History, 'game'>;
  /** A solitaire's best possible score. `share` is a daily deal's result as text. Each is null until computed. */
  readonly par: ParResult | null;
  readonly share: string | null;
}

/** A short line that the rival in a seat said just after a move. */
export interface Quip {
  readonly moveNumber: number;
  readonly seat: number;
  readonly text: string;
  /** Whether the rival has just put a person out. Such a quip is repeated with the results. */
  readonly isKnockout: boolean;
}
