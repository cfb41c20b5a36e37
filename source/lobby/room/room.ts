import { OK, type Result } from '../../core/result.ts';
import { isOpenDaily } from '../../match/daily-deal.ts';
import type { Match } from '../../match/match.ts';
import { messageOf } from '../../storage/files/errors.ts';
import type { Records } from '../../storage/records/records.ts';
import type { Autosave } from '../../storage/saves/autosave.ts';
import type { Saves } from '../../storage/saves/saves.ts';
import type { Clock } from '../clock.ts';
import type { Limits, Logger } from '../limits.ts';
import type { Member } from '../member.ts';
import { withSetup } from '../protocol/defaults.ts';
import { hasWins, NO_SCORE, withNewName, withResult } from '../protocol/scoreboard.ts';
import { Entrance } from '../seating/entrance.ts';
import type { RoomSeat } from '../seating/room-seat.ts';
import { SeatRequests } from '../seating/seat-requests.ts';
import { SeatTransfers } from '../seating/seat-transfers.ts';
import { Seating } from '../seating/seating.ts';
import { NO_SEEN_HANDS, SeenHands } from '../seating/seen-hands.ts';
import { BOT_TURN_MS } from '../session/bot-driver.ts';
import { GameSession } from '../session/game-session.ts';
import { withBoardUsed } from './board-choices.ts';
import { Chat } from './chat.ts';
import type { RoomSetup } from './room-setup.ts';
import { SaveWatch } from './save-watch.ts';

/** The services and settings that a room needs from its lobby. */
export interface RoomContext {
  /**
   * Where the lobby runs: inside a player's own copy of the program (`home`), or on a dedicated `server`. A server
   * deletes a saved game as soon as the game's room no longer needs it.
   */
  readonly place: 'home' | 'server';
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
  readonly saves: Saves;
  readonly records: Records;
  /** When a new game is first saved to disk: as soon as it is dealt, after its first move, or never. */
  readonly saving: 'from-deal' | 'from-first-move' | 'never';
  /** Called after each change to a room's seats, settings or game. */
  onChange(room: Room): void;
  /** Saves a room to disk after a change that does not affect the lobby's list of rooms, such as a chat message. */
  store(room: Room): void;
}

/** A room's identifiers. The code and invitation let people in, but the id only names the room in files and logs. */
export interface RoomIds {
  readonly id: string;
  readonly code: string;
  readonly invitation: string;
}

/** A place where people play one game after another, with seats, a chat and a running score. */
export class Room {
  readonly id = this.ids.id;
  readonly code = this.ids.code;
  readonly invitation = this.ids.invitation;
  readonly chat = new Chat(this.context.limits);
  readonly seating: Seating = new Seating(this.setup, this, this.context);
  readonly seenHands = new SeenHands();
  readonly transfers: SeatTransfers = new SeatTransfers(this.seating, this);
  readonly seatRequests: SeatRequests = new SeatRequests(this.seating, this.transfers, this);
  readonly entrance: Entrance = new Entrance(this.seating, this.transfers, this, this.context);
  readonly saveWatch = new SaveWatch({
    clock: this.context.clock,
    isServer: this.context.place === 'server',
    store: () => this.context.store(this),
    log: (line) => this.log(line),
    onChange: () => this.tellMembers(),
  });
  session: GameSession | null = null;
  score = NO_SCORE;
  /** Whether the host has paused the game. */
  isPaused = false;
  /** The timestamp at which the last player left the room, or null while a player is present. */
  emptySince: number | null = null;
  /** The key of each seat's person in this game. A person who leaves keeps theirs, so that their loss is recorded. */
  private keys: (string | null)[] = [];

  constructor(
    private readonly ids: RoomIds,
    readonly setup: RoomSetup,
    private readonly context: RoomContext,
  ) {}

  /** Whether the room appears in the lobby's public list of rooms. */
  get isListed(): boolean {
    return !this.setup.settings.isPrivate && this.seating.isAttended;
  }

  /** Adds a member's message to the room's chat. */
  say(member: Member, words: string): Result {
    const { messages } = this.chat;
    const said = this.chat.say(this.seating.nameOf(member), words, member.allowance.chat);
    if (this.chat.messages === messages) return said;
    this.context.store(this);
    this.tellMembers();
    return OK;
  }

  /** Renames the person in a seat between games, and moves their wins to the new name. */
  renameSeat(seat: RoomSeat, name: string): void {
    this.score = withNewName(this.score, seat.name, name);
    this.setup.seats = this.setup.seats.map((other) =>
      other === seat ? { ...seat, name, ownName: undefined } : other,
    );
  }

  /**
   * Starts a game from the room's set-up, dealing it unless a `dealt` match is given. A local game's players and
   * options are remembered as the defaults for next time.
   */
  start(host: Member, dealt?: Result<Match>): Result {
    this.seating.seatLatecomers();
    const match = dealt ?? this.setup.deal(this.context.clock.now(), host);
    if (!match.ok) return match;
    const { setup } = this;
    const { game, config } = match.value;
    const { seed, daily, isPreset, isDealKnown = false } = setup.settings;
    const { boardId } = setup;
    if (host.isAtKeyboard && boardId !== '') host.changeSettings((old) => withBoardUsed(old, boardId));
    if (config.board?.notice) match.value.setNotice(config.board.notice);
    if (!setup.isLocal) {
      // Whoever chose the random seed could know every card and roll. Other people may join this room before the next
      // game, so the chosen seed is used for this game only.
      setup.configure({ seed: undefined, daily: undefined, isDealKnown: undefined });
      return this.begin(match.value, isDealKnown);
    }
    const last = { players: setup.players, options: config.options };
    if (!isPreset) host.changeSettings((old) => withSetup(old, game, last));
    const isChosen = seed !== undefined || daily === true;
    return this.begin(match.value, isChosen && this.context.records.isKnownDeal(match.value));
  }

  /**
   * Starts a rematch on the same board as the previous game. With `isSameDeal`, the same players replay the same cards
   * and dice, so the seats do not change. Otherwise, players who have left are replaced: first by spectators who are
   * waiting to play, and then by new bots.
   */
  rematch(host: Member, { match: last }: GameSession, isSameDeal: boolean): Result {
    const { setup, seating } = this;
    const before = { seats: setup.seats, latecomers: [...seating.latecomers], score: this.score };
    if (!isSameDeal) {
      seating.seatLatecomers();
      this.restoreNames();
      while (setup.seats.length < before.seats.length) setup.addBot('normal', host);
    }
    const seed = isSameDeal ? last.seed : undefined;
    const match = setup.deal(this.context.clock.now(), host, { config: last.config, seed });
    if (match.ok) return this.begin(match.value, isSameDeal);
    setup.seats = before.seats;
    this.score = before.score;
    for (const member of before.latecomers) if (!seating.seatOf(member)) seating.latecomers.add(member);
    return match;
  }

  /** Replaces the room's game with a new match, and starts saving the match. */
  begin(match: Match, isDealKnown = false): Result {
    const { saves, saving } = this.context;
    if (isDealKnown) match.noteHelp({ retried: true });
    this.discardGame();
    this.setup.arrangeAs(match.config.players);
    // A network room is stored in a file that names the save of its current game. That save must exist, so a network
    // game is saved as soon as it is dealt. Only a local game can wait until its first move.
    const firstMove = saving === 'from-first-move' && this.setup.isLocal ? 1 : 0;
    // Only a player's first attempt at the daily deal counts. So the attempt is saved even when saving is
    // turned off. Otherwise the player could study the cards in an unrecorded attempt, and then start again.
    const isSaved = saving !== 'never' || isOpenDaily(match, this.context.clock.now());
    const autosave = isSaved ? saves.startSaving(match, firstMove) : null;
    this.startSession(match, autosave, `${match.game.title} has begun.`);
    return OK;
  }

  /** Starts running a new or resumed match in the room, with its bots and timers. */
  startSession(match: Match, autosave: Autosave | null, announcement?: string): void {
    const { clock, limits, records, place } = this.context;
    const { setup, seating } = this;
    let saveId = autosave?.id;
    this.saveWatch.watch(autosave);
    this.keys = [];
    this.session = new GameSession(match, autosave, {
      limits,
      records: place === 'home' ? records : null,
      clock: { now: clock.now, after: (ms, callback) => clock.after(ms, () => this.guard(callback)) },
      turnMs: () => setup.settings.turnSeconds * 1000,
      botTurnMs: () => BOT_TURN_MS[seating.host?.settings.pace ?? 'normal'],
      hasPlayer: () => seating.hasPlayer,
      isPaused: () => this.isPaused,
      needsBot: (index) => {
        const seat = setup.seats[index];
        return seat !== undefined && (seat.claim === null || seating.isCovered(seat));
      },
      announce: (text) => this.update(text),
      onChange: () => {
        // Autosave switches to a new save id if, for example, the save's folder is deleted during play. The room is
        // stored in a file that holds the save id, so that file must then be written again.
        if (saveId !== autosave?.id) this.context.store(this);
        saveId = autosave?.id;
        this.saveWatch.update();
        this.tellMembers();
      },
      onEnd: () => {
        // Only a first attempt at the daily deal counts. The player may have opened the same deal in a second game
        // while this game was unfinished, and seen the cards there. If so, mark this game as a retry.
        if (place === 'home' && match.daily !== null && records.isKnownDeal(match, autosave?.id))
          match.noteHelp({ retried: true });
        if (autosave !== null) this.record(autosave.id, match);
        this.isPaused = false;
        this.score = withResult(this.score, match);
        this.update('The game is over.');
      },
    });
    this.update(announcement);
  }

  /** Discards the room's game and returns to the set-up, so that people can take seats again. */
  reopen(announcement?: string): Result {
    this.discardGame();
    this.seating.seatLatecomers();
    this.seating.stopTimers();
    this.update(announcement);
    return OK;
  }

  /** Stops the room's timers and game, and leaves its files on disk. */
  stop(): void {
    this.seating.stopTimers();
    this.session?.close();
    this.saveWatch.stop();
  }

  /** Stops the room's game and removes it from the room. On a server, the game's save is deleted too. */
  discardGame(): void {
    const autosave = this.session?.autosave;
    this.session?.close();
    this.session = null;
    this.saveWatch.watch(null);
    this.isPaused = false;
    this.seenHands.changes = NO_SEEN_HANDS;
    if (autosave && this.context.place === 'server') this.context.saves.discard(autosave.id);
  }

  /** Recomputes all that depends on the room's seats and settings, and posts any announcement to the chat and log. */
  update(announcement?: string): void {
    if (this.session === null) this.restoreNames();
    const sentences = [announcement ?? [], this.seating.update()].flat();
    // Only the host can resume a paused game, and a program that plays over JSON lines has no way to do so. If such a
    // program becomes the host, resume the game now, or the game would stay paused.
    if (this.isPaused && this.seating.host?.identity.isProgram) {
      this.isPaused = false;
      sentences.push(...this.seating.update(), 'The game goes on.');
    }
    if (sentences.length > 0) {
      this.chat.add({ speaker: null, text: sentences.join(' ') });
      this.log(sentences.join(' '));
    }
    this.emptySince = this.seating.isAttended ? null : (this.emptySince ?? this.context.clock.now());
    this.keys = this.setup.seats.map(({ claim }, seat) => (claim === null ? (this.keys[seat] ?? null) : claim.key));
    this.seatRequests.update();
    this.entrance.dismissStaleClaims();
    this.session?.update();
    this.context.onChange(this);
    this.saveWatch.update();
    this.tellMembers();
  }

  /** Writes a line about the room to the server's log, after the room's id. */
  log(line: string): void {
    this.context.log(`table ${this.id}: ${line}`);
  }

  /**
   * A second Amy who joins a room gets a number after her name. This removes the number once no other player is called
   * Amy. The number stays if the scoreboard has wins for "Amy", because those wins belong to the first Amy.
   */
  private restoreNames(): void {
    for (const seat of this.setup.seats) {
      const { ownName } = seat;
      if (ownName !== undefined && !this.setup.seatNamed(ownName).ok && !hasWins(this.score, ownName))
        this.renameSeat(seat, ownName);
    }
  }

  /** Adds a game that has just ended to the records, in which a server knows people by key, and a home by name. */
  private record(saveId: string, match: Match): void {
    const { records, place } = this.context;
    const news = records.addGame(saveId, match, place === 'server' ? this.keys : undefined);
    if (this.session !== null) this.session.news = news;
    if (records.problem !== null) this.log(records.problem);
  }

  private tellMembers(): void {
    for (const member of this.seating.members) member.changed.emit();
  }

  /** Runs a game's timer callback. On a server errors are caught, so that one game's failure cannot end the others. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.context.place === 'home') throw error;
      this.log(`error: ${messageOf(error)}; game ${this.session?.autosave?.id} is kept`);
      this.session?.close();
      this.session = null;
      this.reopen('The game had to stop, after an error on the server.');
    }
  }
}
