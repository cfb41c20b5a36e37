import { isPuzzle } from '../../bots/catalog.ts';
import { OK, type Result } from '../../core/result.ts';
import { isOpenDaily } from '../../match/daily-deal.ts';
import type { Match } from '../../match/match.ts';
import { messageOf } from '../../storage/files/errors.ts';
import type { Autosave } from '../../storage/saves/autosave.ts';
import { isKnownDeal } from '../../storage/saves/daily.ts';
import type { Saves } from '../../storage/saves/saves.ts';
import type { Clock } from '../clock.ts';
import type { Limits, Logger } from '../limits.ts';
import type { Member } from '../member.ts';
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

/** What a room needs from its lobby. */
export interface RoomContext {
  /** At home, the saves are those of whoever is at the keyboard. A server deletes each with its table. */
  readonly place: 'home' | 'server';
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
  readonly saves: Saves;
  /** From when a new game is saved. */
  readonly saving: 'from-deal' | 'from-first-move' | 'never';
  /** Called after each change of seats, settings or game. */
  onChange(room: Room): void;
  /** Called after a change that must be stored, but that nobody outside the room can see. */
  store(room: Room): void;
}

/** What a room is known by. The id is its name in files, lists and the log, and unlike the others it lets nobody in. */
export interface RoomKeys {
  readonly id: string;
  readonly code: string;
  readonly invitation: string;
}

/** Where one game after another is played, with a chat and a running score. */
export class Room {
  readonly id = this.keys.id;
  readonly code = this.keys.code;
  readonly invitation = this.keys.invitation;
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
    log: (line) => this.context.log(`table ${this.id}: ${line}`),
    onChange: () => this.tellMembers(),
  });
  session: GameSession | null = null;
  score = NO_SCORE;
  /** Whether the host has paused the game. */
  isPaused = false;
  /** Since when no player has been there. */
  emptySince: number | null = null;
  private gamesStarted = 0;

  constructor(
    private readonly keys: RoomKeys,
    readonly setup: RoomSetup,
    private readonly context: RoomContext,
  ) {}

  /** Whether the lobby shows it to everyone. */
  get isListed(): boolean {
    return !this.setup.settings.isPrivate && this.seating.isAttended;
  }

  /** Adds a member's words to the chat. */
  say(member: Member, words: string): Result {
    const said = this.chat.say(this.seating.nameOf(member), words, member.chatLimit);
    if (!said.ok) return said;
    this.context.store(this);
    this.tellMembers();
    return OK;
  }

  /** Gives the person in a seat another name, between games. Their wins go with them. */
  renameSeat(seat: RoomSeat, name: string): void {
    this.score = withNewName(this.score, seat.name, name);
    this.setup.seats = this.setup.seats.map((other) =>
      other === seat ? { ...seat, name, ownName: undefined } : other,
    );
  }

  /**
   * Starts a game by the set-up, and deals it unless it has been `dealt` already. A local one's players and options are
   * offered again next time.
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
      // The next game here may have other people in it.
      setup.configure({ seed: undefined, daily: undefined, isDealKnown: undefined });
      return this.begin(match.value, isDealKnown);
    }
    const last = { players: setup.players, options: config.options };
    if (!isPreset) host.changeSettings((old) => ({ ...old, setups: { ...old.setups, [game.id]: last } }));
    const isChosen = isPuzzle(game) && (seed !== undefined || daily === true);
    return this.begin(match.value, isChosen && isKnownDeal(this.context.saves, match.value));
  }

  /**
   * Plays the last game again, on its own copy of the board. A new deal takes in those who are waiting for a seat, and
   * bots under their own names make up for any others who have left.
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

  /** Puts a new match in the place of any other, and starts saving it. */
  begin(match: Match, isDealKnown = false): Result {
    const { saves, saving } = this.context;
    if (isDealKnown) match.noteHelp({ retried: true });
    this.discardGame();
    this.setup.arrangeAs(match.config.players);
    // A shared table's file names its save from the start.
    const firstMove = saving === 'from-first-move' && this.setup.isLocal ? 1 : 0;
    // An attempt at a daily deal is always remembered, or an unsaved one could be used to look through the deck.
    const isSaved = saving !== 'never' || isOpenDaily(match, this.context.clock.now());
    const saved = isSaved ? saves.startSaving(match, firstMove) : null;
    this.startSession(match, saved?.autosave ?? null, `${match.game.title} has begun.`);
    return OK;
  }

  /** Plays a match on from where it stands. */
  startSession(match: Match, autosave: Autosave | null, announcement?: string): void {
    const { clock, limits, saves, place } = this.context;
    const { setup, seating } = this;
    let saveId = autosave?.id;
    this.saveWatch.watch(autosave);
    this.session = new GameSession(match, autosave, {
      id: ++this.gamesStarted,
      limits,
      saves: place === 'home' ? saves : null,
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
        // A game whose save was lost goes on in a new one, which the room's file must then name.
        if (saveId !== autosave?.id) this.context.store(this);
        saveId = autosave?.id;
        this.saveWatch.update();
        this.tellMembers();
      },
      onEnd: () => {
        // Another attempt at a daily deal, made while this one was unfinished, will have shown its deck.
        if (place === 'home' && match.daily !== null && isKnownDeal(saves, match, autosave?.id))
          match.noteHelp({ retried: true });
        this.isPaused = false;
        this.score = withResult(this.score, match);
        this.update('The game is over.');
      },
    });
    this.update(announcement);
  }

  /** Puts the game away, and lets people join again. */
  reopen(announcement?: string): Result {
    this.discardGame();
    this.seating.seatLatecomers();
    this.seating.stopTimers();
    this.update(announcement);
    return OK;
  }

  /** Stops its timers and its game. What is stored stays. */
  stop(): void {
    this.seating.stopTimers();
    this.session?.close();
    this.saveWatch.stop();
  }

  /** Stops its game. On a server, its save is deleted. */
  discardGame(): void {
    const autosave = this.session?.autosave;
    this.session?.close();
    this.session = null;
    this.saveWatch.watch(null);
    this.isPaused = false;
    this.seenHands.changes = NO_SEEN_HANDS;
    if (autosave && this.context.place === 'server') this.context.saves.discard(autosave.id);
  }

  /** Brings all that follows from the seats and settings up to date, and tells the room and the log of any announcement. */
  update(announcement?: string): void {
    const { clock, log } = this.context;
    if (this.session === null) this.restoreNames();
    const sentences = [announcement ?? [], this.seating.update()].flat();
    // A program has no way to end a pause.
    if (this.isPaused && this.seating.host?.identity.isProgram) {
      this.isPaused = false;
      sentences.push(...this.seating.update(), 'The game goes on.');
    }
    if (sentences.length > 0) {
      this.chat.add({ speaker: null, text: sentences.join(' ') });
      log(`table ${this.id}: ${sentences.join(' ')}`);
    }
    this.emptySince = this.seating.isAttended ? null : (this.emptySince ?? clock.now());
    this.seatRequests.update();
    this.session?.update();
    this.context.onChange(this);
    this.saveWatch.update();
    this.tellMembers();
  }

  /** Takes the number off a name that has become free, unless the score has somebody's wins under it. */
  private restoreNames(): void {
    for (const seat of this.setup.seats) {
      const { ownName } = seat;
      if (ownName !== undefined && !this.setup.seatNamed(ownName).ok && !hasWins(this.score, ownName))
        this.renameSeat(seat, ownName);
    }
  }

  private tellMembers(): void {
    for (const member of this.seating.members) member.changed.emit();
  }

  /** On a server, an error in one game must not end the others. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.context.place === 'home') throw error;
      this.context.log(`table ${this.id}: error: ${messageOf(error)}; game ${this.session?.autosave?.id} is kept`);
      this.session?.close();
      this.session = null;
      this.reopen('The game had to stop, after an error on the server.');
    }
  }
}
