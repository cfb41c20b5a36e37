import { isPuzzle } from '../bots/catalog.ts';
import { OK, type Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Autosave } from '../storage/autosave.ts';
import { isKnownDeal } from '../storage/daily.ts';
import { messageOf } from '../storage/errors.ts';
import type { Saves } from '../storage/saves.ts';
import { withBoardUsed } from './board-choices.ts';
import { Chat } from './chat.ts';
import type { Clock } from './clock.ts';
import { Entrance } from './entrance.ts';
import { GameSession } from './game-session.ts';
import type { Limits, Logger } from './limits.ts';
import type { Member } from './member.ts';
import { hasLeft, resetGrace } from './room-seat.ts';
import type { RoomSetup } from './room-setup.ts';
import { NO_SCORE, withResult } from './scoreboard.ts';
import { SeatRequests } from './seat-requests.ts';
import { Seating } from './seating.ts';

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
  readonly seatRequests: SeatRequests = new SeatRequests(this.seating, this);
  readonly entrance = new Entrance(this.seating, this, this.context);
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
    return !this.setup.settings.isPrivate && this.seating.host !== null;
  }

  /** Adds a member's words to the chat. */
  say(member: Member, words: string): Result {
    const said = this.chat.say(this.seating.nameOf(member), words, member.chatLimit);
    if (!said.ok) return said;
    this.context.store(this);
    this.tellMembers();
    return OK;
  }

  /** Starts a game by the set-up. A local one's players and options are offered again next time. */
  start(host: Member, match: Result<Match> = this.setup.deal(this.context.clock.now(), host)): Result {
    if (!match.ok) return match;
    const { setup } = this;
    const { game, config } = match.value;
    const { seed, daily, isPreset, isDealKnown = false } = setup.settings;
    const { boardId } = setup;
    if (host.isAtKeyboard && boardId !== '') host.changeSettings((old) => withBoardUsed(old, boardId));
    const board = boardId === '' ? undefined : game.summarizeBoard?.(config);
    if (board?.ok && board.value.notice !== null) match.value.setNotice(board.value.notice);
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

  /** Plays the last game again, on its own copy of the board. A new deal takes in those who are waiting for a seat. */
  rematch(host: Member, { match: last }: GameSession, isSameDeal: boolean): Result {
    const { seats } = this.setup;
    if (!isSameDeal) this.seating.seatLatecomers();
    const match = this.setup.deal(this.context.clock.now(), host, {
      config: last.config,
      seed: isSameDeal ? last.seed : undefined,
    });
    if (!match.ok) this.setup.seats = seats;
    return match.ok ? this.begin(match.value, isSameDeal) : match;
  }

  /** Puts a new match in the place of any other, and starts saving it. */
  begin(match: Match, isDealKnown = false): Result {
    const { saves, saving } = this.context;
    if (isDealKnown) match.noteHelp({ retried: true });
    this.discardGame();
    this.setup.arrangeAs(match.config.players);
    // A shared table's file names its save from the start.
    const firstMove = saving === 'from-first-move' && this.setup.isLocal ? 1 : 0;
    const saved = saving === 'never' ? null : saves.startSaving(match, firstMove);
    this.startSession(match, saved?.autosave ?? null, `${match.game.title} has begun.`);
    return OK;
  }

  /** Plays a match on from where it stands. */
  startSession(match: Match, autosave: Autosave | null, announcement?: string): void {
    const { clock, limits, saves, place } = this.context;
    const { setup, seating } = this;
    let saveId = autosave?.id;
    this.session = new GameSession(match, autosave, {
      id: ++this.gamesStarted,
      limits,
      saves: place === 'home' ? saves : null,
      clock: { now: clock.now, after: (ms, callback) => clock.after(ms, () => this.guard(callback)) },
      turnMs: () => setup.settings.turnSeconds * 1000,
      pace: () => seating.host?.settings.pace ?? 'normal',
      hasPlayer: () => seating.hasPlayer,
      isPaused: () => this.isPaused,
      needsBot: (seat) => setup.seats[seat]?.claim === null || setup.seats[seat]?.isCovered === true,
      announce: (text) => this.update(text),
      onChange: () => {
        // A game whose save was lost goes on in a new one, which the room's file must then name.
        if (saveId !== autosave?.id) this.context.store(this);
        saveId = autosave?.id;
        this.tellMembers();
      },
      onEnd: () => {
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
    this.setup.seats = this.setup.seats.filter((seat) => !hasLeft(seat));
    this.setup.seats.forEach(resetGrace);
    this.seating.seatLatecomers();
    this.update(announcement);
    return OK;
  }

  /** Stops its timers and its game. What is stored stays. */
  stop(): void {
    this.setup.seats.forEach(resetGrace);
    this.session?.close();
  }

  /** Stops its game. On a server, its save is deleted. */
  discardGame(): void {
    const autosave = this.session?.autosave;
    this.session?.close();
    this.session = null;
    this.isPaused = false;
    if (autosave && this.context.place === 'server') this.context.saves.discard(autosave.id);
  }

  /** Brings all that follows from the seats and settings up to date, and tells the room and the log of any announcement. */
  update(announcement?: string): void {
    const { clock, log } = this.context;
    const successor = this.seating.update();
    const sentences = [announcement ?? [], successor === null ? [] : `${successor.name} is now the host.`].flat();
    if (sentences.length > 0) {
      this.chat.add({ speaker: null, text: sentences.join(' ') });
      log(`table ${this.id}: ${sentences.join(' ')}`);
    }
    this.emptySince = this.seating.host === null ? (this.emptySince ?? clock.now()) : null;
    this.seatRequests.update();
    this.session?.update();
    this.context.onChange(this);
    this.tellMembers();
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
