import type { BoardSummary } from '../../core/game/boards.ts';
import type { GameConfig, PlayerConfig } from '../../core/game/config.ts';
import { isPrepared } from '../../core/game/config.ts';
import { type BotId, isRival } from '../../core/game/rivals.ts';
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
import { seatRangeOf, teammatesOf, teamsOf } from '../../match/teams.ts';
import { loadBoardFiles, loadConfig, summarizeBoard } from '../../storage/boards/board-files.ts';
import { listedBoardOf } from '../../storage/boards/board-folders.ts';
import type { Member } from '../member.ts';
import { hasLeft, newSeat, type RoomSeat } from '../seating/room-seat.ts';
import { pickBoard } from './board-choices.ts';
import { SeatFitter } from './seat-fitter.ts';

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
 * game. Otherwise the rematch is dealt afresh, and the player who went second in the previous game goes first, unless
 * the game is a prepared one, whose seats are fixed.
 */
export interface Rematch {
  readonly config: GameConfig;
  readonly seed?: string;
}

/** A room's settings and seats, and the rules for changing them before a game. */
export class RoomSetup {
  private readonly fitter = new SeatFitter();
  private readonly optionsByGame = new Map<AnyGame, Options>();
  private lastRead: { readonly settings: RoomSettings; readonly board: Result<BoardSummary> | null } | null = null;

  /** In a local room, the host controls every human player's seat, and nobody else can join. */
  constructor(
    public settings: RoomSettings,
    public seats: RoomSeat[],
    readonly isLocal: boolean,
  ) {}

  /** How many more people the chosen game has space for. Teams are always full, so there bots make way for people. */
  get freeSeats(): number {
    return seatRangeOf(this.settings).max - (this.hasTeams ? humanSeats(this.seats) : this.seats).length;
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

  /**
   * Changes the room's game, and keeps its board. Without `given` options, a game that was chosen earlier has the
   * options that it had then.
   */
  chooseGame(game: AnyGame, given?: Options): Result {
    const { settings } = this;
    this.optionsByGame.set(settings.game, settings.options);
    const earlier = this.optionsByGame.get(game) ?? initialOptions(game);
    const board = settings.game.boards ? boardOf(settings.game, settings.options) : boardOf(game, earlier);
    return this.choose(game, withBoard(game, given ?? earlier, board));
  }

  /** Validates and sets the game's options. The board must be one that the host is allowed to pick. */
  setOptions(given: Options, host: Member): Result {
    const { game } = this.settings;
    const board = pickBoard(host, boardOf(game, given), this.boardId);
    return board.ok ? this.choose(game, withBoard(game, given, board.value)) : board;
  }

  /** Creates a seat for a member, under a name that differs from the names of the other seats. */
  newPersonSeat(member: Member, others: readonly RoomSeat[]): RoomSeat {
    const name = uniqueName(member.name, [...others, ...this.fitter.spareBots]);
    return { ...newSeat({ name, bot: null }, member), ...(name !== member.name && { ownName: member.name }) };
  }

  /** Seats a member at the end of the list of seats, or in teams in the place of a bot. */
  addPerson(member: Member): RoomSeat {
    const seat = this.newPersonSeat(member, this.seats);
    const place = this.hasTeams ? this.fitter.botToReplace(this.seats) : -1;
    this.seats = place < 0 ? [...this.seats, seat] : this.seats.with(place, seat);
    return seat;
  }

  /** Removes the seats of people who have gone. In teams, bots take their places, so that nobody's partner changes. */
  removePeople(gone: readonly RoomSeat[]): void {
    for (const seat of gone) {
      const filler = this.hasTeams ? [this.fitter.addBot(this.seats)] : [];
      this.seats = this.seats.flatMap((other) => (other === seat ? filler : other));
    }
  }

  /** Removes the seats of people who have left, and as many bots as necessary for a number of newcomers to fit. */
  makeRoomFor(newcomers: number): void {
    this.removePeople(this.seats.filter(hasLeft));
    if (this.hasTeams) return;
    const excess = Math.max(0, newcomers - this.freeSeats);
    const displaced = this.seats
      .filter(({ bot }) => bot !== null)
      .toReversed()
      .slice(0, excess);
    this.seats = this.seats.filter((seat) => !displaced.includes(seat));
  }

  /** Adds a bot at the end of the list of seats. */
  addBot(bot: BotId, host: Member): Result {
    return this.setSeats([...this.seats, newSeat(newBot(bot, this.seats), host)]);
  }

  /** Gives a seat to a bot, or to another person at the host's keyboard if `next` is null. */
  setBot(index: number, next: BotId | null, host: Member): Result {
    if (next === null && !this.isLocal) return LOCAL_ONLY;
    return this.editSeat(index, ({ name, bot }, others) => {
      const keepsName = bot !== null && !isRival(bot) && !isRival(next);
      const player = next === null ? newPerson(others) : keepsName ? { name, bot: next } : newBot(next, others);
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

  /** Makes two players partners. The second changes seats with the partner that the first has had. */
  pair(name: string, partnerName: string): Result {
    const [one, other] = [this.seatNamed(name), this.seatNamed(partnerName)];
    if (!this.hasTeams) return refuse('this game is not played in teams');
    if (!one.ok) return one;
    if (!other.ok) return other;
    const [own, from] = [this.seats.indexOf(one.value), this.seats.indexOf(other.value)];
    if (own === from) return refuse('name two different players');
    const to = teammatesOf(this.settings, own).find((seat) => seat !== own && seat < this.seats.length) ?? from;
    this.seats = this.seats.with(from, at(this.seats, to)).with(to, other.value);
    this.fitter.forget();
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
    const count = checkPlayerCount(this.settings, players.length);
    const canWait = !this.isLocal && this.freeSeats > 0;
    if (!count.ok) return canWait ? refuse(`${count.reason}: wait for a friend, or add a bot`) : count;
    if (rematch === undefined && isShuffled) players = shuffledPlayers(this.settings, players, seed);
    else if (rematch !== undefined && rematch.seed === undefined && !isPrepared(rematch.config))
      players = [...players.slice(1), at(players, 0)];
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

  private get hasTeams(): boolean {
    return teamsOf(this.settings) !== null;
  }

  /** Sets the game and its options, and adds or removes bots if they call for another number of players. */
  private choose(game: AnyGame, given: Options): Result {
    const options = checkOptions(game.options, given);
    if (!options.ok) return options;
    const choice = { game, options: options.value };
    const [old, { min, max }] = [seatRangeOf(this.settings), seatRangeOf(choice)];
    if (min !== old.min || max !== old.max) {
      const people = humanSeats(this.seats).length;
      if (people > max) return checkPlayerCount(choice, people);
      // A shared room waits for friends to fill its seats, except that teams are always full.
      this.seats = this.fitter.fit(this.seats, this.isLocal || teamsOf(choice) ? min : 0, max);
    }
    return this.configure(choice);
  }

  private editSeat(index: number, edit: (seat: RoomSeat, others: RoomSeat[]) => Result): Result {
    const seat = this.seats[index];
    if (seat === undefined) return refuse('there is no such seat');
    if (seat.bot === null && !this.isLocal) return refuse(`that is ${seat.name}'s seat`);
    return edit(seat, this.seats.toSpliced(index, 1));
  }

  /** Replaces the room's seats. A shared room may have too few players for its game, because more can still join. */
  private setSeats(seats: RoomSeat[]): Result {
    const count = checkPlayerCount(this.settings, seats.length);
    const mayBeShort = !this.isLocal && !this.hasTeams;
    if (!count.ok && !(mayBeShort && seats.length < this.settings.game.seats.min)) return count;
    this.seats = seats;
    this.fitter.forget();
    return OK;
  }
}
