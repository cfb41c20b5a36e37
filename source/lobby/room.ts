import { isPuzzle } from '../bots/catalog.ts';
import { OK, type Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import type { Autosave } from '../storage/autosave.ts';
import { isKnownDeal } from '../storage/daily.ts';
import { messageOf } from '../storage/errors.ts';
import type { RoomData } from '../storage/room-files.ts';
import type { Saves } from '../storage/saves.ts';
import { Chat } from './chat.ts';
import type { Clock } from './clock.ts';
import { GameSession } from './game-session.ts';
import type { Limits, Logger } from './limits.ts';
import type { Member } from './member.ts';
import { isAway, type RoomSeat, resetGrace } from './room-seat.ts';
import type { RoomSetup } from './room-setup.ts';

/** What a room needs from its lobby. */
export interface RoomContext {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
  readonly saves: Saves;
  /** From when a new game is saved. */
  readonly saving: 'from-deal' | 'from-first-move' | 'never';
  /** Called after each change of seats, settings or game. */
  onChange(room: Room): void;
}

/** Where one game after another is played: who sits and watches there, who is the host, and the chat. */
export class Room {
  readonly members = new Set<Member>();
  readonly chat = new Chat(this.context.limits.chatLength);
  host: Member | null = null;
  session: GameSession | null = null;
  /** Since when no player has been there. */
  emptySince: number | null = null;
  private gamesStarted = 0;

  /** The id is its name in files, lists and the log. Unlike the code, it lets nobody into a private room. */
  constructor(
    readonly id: string,
    readonly code: string,
    readonly setup: RoomSetup,
    private readonly context: RoomContext,
  ) {}

  /** Whether a newcomer could sit down. */
  get isJoinable(): boolean {
    return this.session === null && this.setup.hasFreeSeat && !this.setup.isLocal;
  }

  /** Whether the lobby shows it to everyone. */
  get isListed(): boolean {
    return !this.setup.settings.isPrivate && this.host !== null;
  }

  /** What is stored of it. */
  get data(): RoomData {
    const { game, options, isPrivate, isShuffled, turnSeconds } = this.setup.settings;
    const seats = this.setup.seats.map(({ name, bot, piece, claim }) => ({ name, bot, piece, claim }));
    const save = this.session?.autosave?.id ?? null;
    return {
      game,
      options,
      isPrivate,
      isShuffled,
      turnSeconds,
      code: this.code,
      seats,
      save,
      emptySince: this.emptySince,
    };
  }

  /** The numbers of the seats that a member holds. */
  seatsOf(member: Member): number[] {
    return this.setup.seats.flatMap((seat, index) => (seat.member === member ? [index] : []));
  }

  /** The first seat that a member holds. Only the host of a local room has several. */
  seatOf(member: Member): RoomSeat | undefined {
    return this.setup.seats.find((seat) => seat.member === member);
  }

  /** The name that a member goes by here. */
  nameOf(member: Member): string {
    return this.seatOf(member)?.name ?? `${member.name} (watching)`;
  }

  /** Lets in its first host, whose seats the set-up already has. */
  open(host: Member): void {
    this.members.add(host);
    this.host = host;
    this.update(`${this.nameOf(host)} sat down.`);
  }

  /** Gives a member a new seat if there is one to be had, and otherwise lets them watch. */
  join(member: Member, isWatching: boolean): void {
    this.members.add(member);
    const seat = isWatching || !this.isJoinable ? null : this.setup.addPerson(member);
    this.update(seat === null ? `${member.name} is watching.` : `${seat.name} sat down.`);
  }

  /** Puts a member in a seat that they have a claim to. Whoever was in it is sent to the lobby. */
  rejoin(member: Member, seat: RoomSeat): Result {
    const previous = seat.member;
    if (previous !== null) {
      this.members.delete(previous);
      if (previous === this.host) this.host = member;
      this.session?.pause(this.seatsOf(previous), false);
    }
    this.members.add(member);
    seat.member = member;
    if (seat.claim !== null) member.rejoinCodes.add(seat.claim.rejoinCode);
    previous?.setNotice('Your seat was taken over by another connection.');
    this.update(`${seat.name} is back.`);
    return OK;
  }

  /** Lets a member go. A seat that is kept waits for them. */
  leave(member: Member, keepSeat: boolean): Result {
    const seat = this.seatOf(member);
    this.members.delete(member);
    if (seat === undefined) this.update();
    else {
      seat.member = null;
      if (keepSeat) this.update(`${seat.name} is away.`);
      else this.vacate(seat);
    }
    member.changed.emit();
    return OK;
  }

  /** Adds a member's words to the chat. */
  say(member: Member, words: string): Result {
    const said = this.chat.say(this.nameOf(member), words, member.chatLimit);
    if (said.ok) this.tellMembers();
    return said;
  }

  /** Starts a game by the set-up. A local one's players and options are offered again next time. */
  start(match: Result<Match> = this.setup.deal(this.context.clock.now())): Result {
    if (!match.ok) return match;
    const { game, config } = match.value;
    const last = { players: this.setup.players, options: config.options };
    if (this.setup.isLocal && !this.setup.settings.isPreset)
      this.host?.changeSettings((old) => ({ ...old, setups: { ...old.setups, [game.id]: last } }));
    const { seed, daily } = this.setup.settings;
    const isChosen = isPuzzle(game) && (seed !== undefined || daily === true);
    return this.begin(match.value, isChosen && isKnownDeal(this.context.saves, match.value));
  }

  /** Plays the last game again, on its own copy of the board. */
  rematch({ match: last }: GameSession, isSameDeal: boolean): Result {
    const match = this.setup.deal(this.context.clock.now(), {
      config: last.config,
      seed: isSameDeal ? last.seed : undefined,
    });
    return match.ok ? this.begin(match.value, isSameDeal) : match;
  }

  /** Plays a match on from where it stands. */
  startSession(match: Match, autosave: Autosave | null, announcement?: string): void {
    const { clock, saves } = this.context;
    let saveId = autosave?.id;
    this.session = new GameSession(match, autosave, {
      id: ++this.gamesStarted,
      saves,
      clock: { now: clock.now, after: (ms, callback) => clock.after(ms, () => this.guard(callback)) },
      turnMs: this.setup.settings.turnSeconds * 1000,
      pace: () => this.host?.settings.pace ?? 'normal',
      hasPlayer: () => this.host !== null,
      needsBot: (seat) => this.setup.seats[seat]?.claim === null || this.setup.seats[seat]?.isCovered === true,
      announce: (text) => this.update(text),
      onChange: () => {
        // A game whose save was lost goes on in a new one, which the room's file must then name.
        if (saveId !== autosave?.id) this.context.onChange(this);
        saveId = autosave?.id;
        this.tellMembers();
      },
    });
    this.update(announcement);
  }

  /** Puts the game away, and lets people join again. */
  reopen(announcement: string): Result {
    this.discardGame();
    this.setup.seats = this.setup.seats.filter(({ bot, claim }) => bot !== null || claim !== null);
    this.setup.seats.forEach(resetGrace);
    this.update(announcement);
    return OK;
  }

  /** Stops its timers and its game. What is stored stays. */
  stop(): void {
    this.setup.seats.forEach(resetGrace);
    this.session?.close();
  }

  /** Stops its game. A local game's save is the player's own, and any other is deleted. */
  discardGame(): void {
    const autosave = this.session?.autosave;
    this.session?.close();
    this.session = null;
    if (autosave && !this.setup.isLocal) this.context.saves.remove(autosave.id);
  }

  /** Brings all that follows from the seats and settings up to date, and tells the room and the log of any announcement. */
  update(announcement?: string): void {
    const { clock, limits, log } = this.context;
    const successor = this.chooseHost();
    if (announcement !== undefined) {
      const text = successor === null ? announcement : `${announcement} ${successor.name} is now the host.`;
      this.chat.add({ speaker: null, text });
      log(`table ${this.id}: ${text}`);
    }
    this.emptySince = this.host === null ? (this.emptySince ?? clock.now()) : null;
    for (const seat of this.setup.seats) {
      if (this.host === null || !isAway(seat)) resetGrace(seat);
      else seat.cancelGrace ??= clock.after(limits.graceMs, () => this.endGrace(seat));
    }
    this.session?.update();
    this.context.onChange(this);
    this.tellMembers();
  }

  private begin(match: Match, isRetry: boolean): Result {
    const { saves, saving } = this.context;
    if (isRetry) match.noteHelp({ retried: true });
    this.discardGame();
    this.setup.arrangeAs(match.config.players);
    const saved = saving === 'never' ? null : saves.startSaving(match, saving === 'from-deal' ? 0 : 1);
    this.startSession(match, saved?.autosave ?? null, `${match.game.title} has begun.`);
    return OK;
  }

  private tellMembers(): void {
    for (const member of this.members) member.changed.emit();
  }

  /** Makes sure that the host is a player who is there. Returns the seat of one who took over from another. */
  private chooseHost(): RoomSeat | null {
    const before = this.host;
    if (before !== null && this.members.has(before)) return null;
    const first = this.setup.seats.find(({ member }) => member !== null && this.members.has(member)) ?? null;
    this.host = first?.member ?? null;
    return before === null ? null : first;
  }

  private endGrace(seat: RoomSeat): void {
    seat.isCovered = true;
    if (this.session === null) this.vacate(seat);
    else if (!this.session.isOver) this.update(`A bot plays for ${seat.name} until they are back.`);
  }

  private vacate(seat: RoomSeat): void {
    seat.claim = null;
    resetGrace(seat);
    if (this.session === null) this.setup.seats = this.setup.seats.filter((other) => other !== seat);
    const isPlaying = this.session?.isOver === false && !this.session.isOut(this.setup.seats.indexOf(seat));
    this.update(`${seat.name} has left${isPlaying ? ', and a bot plays on' : ''}.`);
  }

  /** On a server, an error in one game must not end the others. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.setup.isLocal) throw error;
      this.context.log(`table ${this.id}: error: ${messageOf(error)}; game ${this.session?.autosave?.id} is kept`);
      this.session?.close();
      this.session = null;
      this.reopen('The game had to stop, after an error on the server.');
    }
  }
}
