import type { BoardSummary } from '../../core/game/boards.ts';
import type { GameConfig, Level, PlayerConfig } from '../../core/game/config.ts';
import { at } from '../../core/lists.ts';
import { boardOf, checkOptions, initialOptions, type Options, withBoard } from '../../core/options.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { dailySeed } from '../../match/daily-deal.ts';
import { Match } from '../../match/match.ts';
import {
  checkName,
  checkPlayerCount,
  humanSeats,
  isSameName,
  newBot,
  newPerson,
  shuffledPlayers,
  uniqueName,
} from '../../match/players.ts';
import { newSeed, utcDate } from '../../match/seeds.ts';
import { loadBoardFiles, loadConfig, summarizeBoard } from '../../storage/boards/board-files.ts';
import { listedBoardOf } from '../../storage/boards/board-folders.ts';
import type { Member } from '../member.ts';
import { hasLeft, newSeat, type RoomSeat } from '../seating/room-seat.ts';
import { pickBoard } from './board-choices.ts';

/** The refusal of a command that is only for local games, such as reading saves or sharing one keyboard. */
export const LOCAL_ONLY = refuse('that can only be done in a local game');

/** The settings that a room's host controls, apart from the seats. */
export interface RoomSettings {
  readonly game: AnyGame;
  readonly options: Options;
  /** Whether the room is left out of the lobby's list of rooms. */
  readonly isPrivate: boolean;
  /** Whether the order of the players is shuffled using the seed, rather than kept as listed. */
  readonly isShuffled: boolean;
  /** The time limit for each turn in seconds, or 0 for no limit. */
  readonly turnSeconds: number;
  /** The seed for the next game. Without one, the game gets a random seed, or today's seed if `daily` is set. */
  readonly seed?: string;
  readonly daily?: boolean;
  readonly isPreset?: boolean;
  /** Whether a client chose the seed, and so could know every card and roll. */
  readonly isDealKnown?: boolean;
}

/**
 * The settings for a rematch. If `seed` is set, the rematch has the same cards, dice and turn order as the previous
 * game. Otherwise the rematch is dealt afresh, and the player who went second in the previous game goes first.
 */
export interface Rematch {
  readonly config: GameConfig;
  readonly seed?: string;
}

/** A room's settings and seats, and the rules for changing them before a game. */
export class RoomSetup {
  /**
   * When the host switches to a game that allows fewer players, the room removes the bots that do not fit. This list
   * keeps those bots and their positions, so that they can be put back if the host switches games again.
   */
  private spareBots: { readonly seat: RoomSeat; readonly index: number }[] = [];
  private readonly optionsByGame = new Map<AnyGame, Options>();
  private lastRead: { readonly settings: RoomSettings; readonly board: Result<BoardSummary> | null } | null = null;

  /** In a local room, the host controls every human player's seat, and nobody else can join. */
  constructor(
    public settings: RoomSettings,
    public seats: RoomSeat[],
    readonly isLocal: boolean,
  ) {}

  /** Whether the chosen game has space for one more player. */
  get hasFreeSeat(): boolean {
    return this.seats.length < this.settings.game.seats.max;
  }

  /** The players who would take part if the game started now. */
  get players(): PlayerConfig[] {
    return this.seats.map(({ name, bot, piece }) => ({
      name,
      bot,
      ...(piece !== undefined && this.settings.game.boards?.hasChoiceOfPiece && { piece }),
    }));
  }

  /** The id of the chosen board. The id is empty for the standard board, and for a game that has no board. */
  get boardId(): string {
    const { game, options } = this.settings;
    return listedBoardOf(boardOf(game, options)).id;
  }

  /** The parsed summary of the chosen board, cached until the settings change, or null if the game has no board. */
  get board(): Result<BoardSummary> | null {
    const { settings } = this;
    if (this.lastRead?.settings !== settings)
      this.lastRead = { settings, board: summarizeBoard(settings.game, settings.options) };
    return this.lastRead.board;
  }

  /** The playing pieces that players can pick from on the chosen board. */
  get pieces(): readonly string[] {
    const board = this.settings.game.boards?.hasChoiceOfPiece ? this.board : null;
    return board?.ok ? board.value.pieces : [];
  }

  /** Finds a seat by its player's name, which unlike an index stays the same when other players come or go. */
  seatNamed(name: string): Result<RoomSeat> {
    // `isSameName` ignores case and invisible characters, so two players in a saved room could both match the name.
    // Look for the exact spelling first.
    const seat = this.seats.find((one) => one.name === name) ?? this.seats.find((one) => isSameName(one.name, name));
    return seat === undefined ? refuse(`no player is called ${quote(name)}`) : ok(seat);
  }

  /** Changes some of the room's settings, without validating them. */
  configure(changes: Partial<RoomSettings>): Result {
    this.settings = { ...this.settings, ...changes };
    return OK;
  }

  /** Changes the room's game. Returning to a game that was chosen earlier restores its options and its bots. */
  chooseGame(game: AnyGame): Result {
    const people = humanSeats(this.seats).length;
    if (people > game.seats.max) return checkPlayerCount(game, people);
    this.optionsByGame.set(this.settings.game, this.settings.options);
    // Put back the bots that did not fit in the previously chosen game. Skip a bot if a person now has its name.
    for (const { seat, index } of this.spareBots.splice(0))
      if (!this.seatNamed(seat.name).ok) this.seats.splice(index, 0, seat);
    for (const [index, seat] of [...this.seats.entries()].reverse()) {
      if (seat.bot === null || this.seats.length <= game.seats.max) continue;
      this.seats.splice(index, 1);
      this.spareBots.unshift({ seat, index });
    }
    return this.configure({ game, options: this.optionsByGame.get(game) ?? initialOptions(game) });
  }

  /** Validates and sets the game's options. The board must be one that the host is allowed to pick. */
  setOptions(given: Options, host: Member): Result {
    const { game } = this.settings;
    const board = pickBoard(host, boardOf(game, given), this.boardId);
    const options = board.ok ? checkOptions(game.options, withBoard(game, given, board.value)) : board;
    return options.ok ? this.configure({ options: options.value }) : options;
  }

  /** Creates a seat for a member, under a name that differs from the names of the other seats. */
  newPersonSeat(member: Member, others: readonly RoomSeat[]): RoomSeat {
    const name = uniqueName(member.name, [...others, ...this.spareBots.map(({ seat }) => seat)]);
    return { ...newSeat({ name, bot: null }, member), ...(name !== member.name && { ownName: member.name }) };
  }

  /** Adds a seat for a member at the end of the list of seats. */
  addPerson(member: Member): RoomSeat {
    const seat = this.newPersonSeat(member, this.seats);
    this.seats = [...this.seats, seat];
    return seat;
  }

  /** Removes the seats of people who have left, and as many bots as necessary for a number of newcomers to fit. */
  makeRoomFor(newcomers: number): void {
    const kept = this.seats.filter((seat) => !hasLeft(seat));
    const excess = Math.max(0, kept.length + newcomers - this.settings.game.seats.max);
    const displaced = kept
      .filter(({ bot }) => bot !== null)
      .toReversed()
      .slice(0, excess);
    this.seats = kept.filter((seat) => !displaced.includes(seat));
  }

  /** Adds a bot at the end of the list of seats. */
  addBot(level: Level, host: Member): Result {
    return this.setSeats([...this.seats, newSeat(newBot(level, this.seats), host)]);
  }

  /** Gives a seat to a bot of some level, or to another person at the host's keyboard if the level is null. */
  setBot(index: number, level: Level | null, host: Member): Result {
    if (level === null && !this.isLocal) return LOCAL_ONLY;
    return this.editSeat(index, ({ name, bot }, others) => {
      const player = level === null ? newPerson(others) : bot === null ? newBot(level, others) : { name, bot: level };
      return this.setSeats(this.seats.with(index, newSeat(player, host)));
    });
  }

  /** Renames the player in a seat, if the new name is valid and free. */
  renameSeat(index: number, text: string): Result {
    return this.editSeat(index, (seat, others) => {
      const name = checkName(text, others);
      return name.ok ? this.setSeats(this.seats.with(index, { ...seat, name: name.value })) : name;
    });
  }

  /** Sets the playing piece of a member's own seat. A null piece means that one is assigned at random. */
  setPiece(index: number, piece: string | null, member: Member): Result {
    const seat = this.seats[index];
    if (seat?.member !== member) return refuse('that seat is not yours');
    if (piece !== null && !this.pieces.includes(piece)) return refuse(`there is no piece ${quote(piece)}`);
    const holder = this.seats.find((other) => other !== seat && other.piece === piece);
    if (holder !== undefined) return refuse(`${holder.name} has the ${piece}`);
    this.seats = this.seats.with(index, { ...seat, piece: piece ?? undefined });
    return OK;
  }

  /** Sorts the room's seats into the order of a game's players, so that each seat has the same index in both. */
  arrangeAs(players: readonly PlayerConfig[]): void {
    const placeOf = (seat: RoomSeat): number => players.findIndex(({ name }) => name === seat.name);
    this.seats = this.seats.toSorted((a, b) => placeOf(a) - placeOf(b));
  }

  /** Removes a seat from the room's set-up. */
  removeSeat(index: number): Result {
    return this.editSeat(index, (_seat, others) => this.setSeats(others));
  }

  /**
   * Creates the match for a new game or a rematch. A rematch reuses the previous game's board, but reads the board's
   * files again if that board is missing because the save was damaged. Errors about a board can contain file paths, so
   * a host who is connected over the network gets only a general error message.
   */
  deal(now: number, host: Member, rematch?: Rematch): Result<Match> {
    const { game, options, isShuffled } = this.settings;
    const { seed = newSeed(this.seats.length), daily }: Pick<RoomSettings, 'seed' | 'daily'> = rematch ?? this.settings;
    const last = rematch?.config;
    let { players } = this;
    if (rematch === undefined && isShuffled) players = shuffledPlayers(players, seed);
    else if (rematch !== undefined && rematch.seed === undefined) players = [...players.slice(1), at(players, 0)];
    const count = checkPlayerCount(game, players.length);
    if (!count.ok) return this.hasFreeSeat ? refuse(`${count.reason}: wait for a friend, or add a bot`) : count;
    const date = daily ? utcDate(now) : null;
    const hasBoard = last !== undefined && (last.board !== null || game.boards === undefined);
    const config = hasBoard ? ok({ ...last, players }) : loadConfig(game, players, options);
    const start = (config: GameConfig): Result<Match> => {
      const chosen = date === null ? ok(seed) : dailySeed(game, config, date);
      return chosen.ok ? Match.start({ game, config, seed: chosen.value }, date) : chosen;
    };
    const match = config.ok ? start(config.value) : config;
    if (match.ok || host.isAtKeyboard) return match;
    return refuse(
      config.ok || !game.boards || loadBoardFiles(game.boards, boardOf(game, options)).problems.length === 0
        ? `this board is not fit for ${game.title} with ${players.length} players`
        : `the server cannot read the files of ${game.title}`,
    );
  }

  private editSeat(index: number, edit: (seat: RoomSeat, others: RoomSeat[]) => Result): Result {
    const seat = this.seats[index];
    if (seat === undefined) return refuse('there is no such seat');
    if (seat.bot === null && !this.isLocal) return refuse(`that is ${seat.name}'s seat`);
    return edit(seat, this.seats.toSpliced(index, 1));
  }

  /** Replaces the room's seats. A shared room may have too few players for its game, because more can still join. */
  private setSeats(seats: RoomSeat[]): Result {
    const { game } = this.settings;
    const count = checkPlayerCount(game, seats.length);
    if (!count.ok && (this.isLocal || seats.length > game.seats.max)) return count;
    this.seats = seats;
    this.spareBots = [];
    return OK;
  }
}
