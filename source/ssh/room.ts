import type { Level } from '../core/game.ts';
import { newSeed } from '../match/seeds.ts';
import { messageOf } from '../storage/errors.ts';
import type { SavedMatch, Saves } from '../storage/saves.ts';
import { awaitReturn, type Chair, chairFor, emptyChair, isAway, withBot, withoutSpareBots } from './chair.ts';
import { Chat } from './chat.ts';
import type { Guest } from './guest.ts';
import type { Limits } from './limits.ts';
import type { RoomRecord } from './room-file.ts';
import { deal, type RoomSettings } from './room-settings.ts';
import { SharedGame } from './shared-game.ts';

/** What a table needs from its server. */
export interface Venue {
  readonly limits: Limits;
  readonly saves: Saves;
  log(message: string): void;
  /** Called after each change of seats, settings or game. */
  onChange(room: Room): void;
}

/** One table of the server: who sits and watches there, its chat, and its game once that has started. */
export class Room {
  /** Its name in files and in the log. Unlike the code, it lets nobody in. */
  readonly id: string;
  readonly code: string;
  readonly spectators = new Set<Guest>();
  readonly chat: Chat;
  settings: RoomSettings;
  chairs: Chair[];
  host: Guest | null = null;
  play: SharedGame | null = null;
  /** Tells one game at this table from the next. */
  gamesBegun = 0;
  /** Since when no player has been there, on the wall clock. */
  emptySince: number | null;
  private readonly venue: Venue;

  constructor(
    id: string,
    { code, chairs, emptySince, game, options, isPrivate, turnSeconds }: RoomRecord,
    venue: Venue,
  ) {
    this.id = id;
    this.code = code;
    this.venue = venue;
    this.chat = new Chat(venue.limits.chatLength);
    this.settings = { game, options, isPrivate, turnSeconds };
    this.chairs = chairs.map((chair) => emptyChair(chair, chair.claim));
    this.emptySince = emptySince ?? Date.now();
  }

  /** The people who are connected to it, players first. */
  get guests(): Guest[] {
    return [...this.chairs.flatMap(({ guest }) => guest ?? []), ...this.spectators];
  }

  /** Why nobody else can sit down, or null if someone can. */
  get joinRefusal(): string | null {
    if (this.play !== null) return 'that game has started';
    return this.chairs.length < this.settings.game.seats.max ? null : 'that table is full';
  }

  /** What is stored of it. */
  get record(): RoomRecord {
    const chairs = this.chairs.map(({ name, bot, claim }) => ({ name, bot, claim }));
    return {
      ...this.settings,
      code: this.code,
      chairs,
      save: this.play?.saved.autosave.id ?? null,
      emptySince: this.emptySince,
    };
  }

  /** The chair that a guest is in. */
  chairOf(guest: Guest): Chair | undefined {
    return this.chairs.find((chair) => chair.guest === guest);
  }

  /** Gives a guest a new chair, or the one that they have a claim to. Whoever was in that is sent to the lobby. */
  seat(guest: Guest, claimed?: Chair): void {
    const chair = claimed ?? chairFor(guest, this.chairs);
    const ousted = chair.guest;
    if (claimed === undefined) this.chairs.push(chair);
    if (ousted !== null && ousted === this.host) this.host = guest;
    chair.guest = guest;
    guest.rejoinCodes.add(chair.claim?.rejoinCode ?? '');
    ousted?.update({ notice: 'Your seat was taken over by another connection.' });
    this.announce(`${chair.name} ${claimed === undefined ? 'sat down' : 'is back'}.`);
  }

  /** Lets a guest watch. */
  admit(guest: Guest): void {
    this.spectators.add(guest);
    this.announce(`${guest.name} is watching.`);
  }

  /** A guest goes. Unless it is for good, their seat is kept for them. */
  leave(guest: Guest, isForGood: boolean): void {
    const chair = this.chairOf(guest);
    this.spectators.delete(guest);
    if (chair === undefined) this.refresh();
    else {
      chair.guest = null;
      if (isForGood) this.vacate(chair);
      else this.announce(`${chair.name} is away.`);
    }
    guest.update();
  }

  /** Changes the settings, before a game. Bots that the new game has no seats for get up. */
  configure(changes: Partial<RoomSettings>): void {
    this.settings = { ...this.settings, ...changes };
    this.chairs = withoutSpareBots(this.chairs, this.settings.game.seats.max);
    this.refresh();
  }

  /** Adds a bot, or changes or removes (null) the one in a chair, before a game. Returns why it cannot, or null. */
  setBot(level: Level | null, chair?: Chair): string | null {
    if (chair === undefined && this.joinRefusal !== null) return 'every seat is taken';
    this.chairs = withBot(this.chairs, level, chair);
    this.refresh();
    return null;
  }

  /** Starts a game, or a rematch. Returns why it cannot, or null. */
  start(seed: string = newSeed(this.chairs.length)): string | null {
    const match = deal(this.settings, this.chairs, seed);
    if (!match.ok) return match.reason;
    this.discardGame();
    this.resume(this.venue.saves.startSaving(match.value));
    this.announce(`${this.settings.game.title} has begun.`);
    return null;
  }

  /** Goes on with a saved game. */
  resume(saved: SavedMatch): void {
    this.gamesBegun++;
    this.play = new SharedGame(saved, {
      turnMs: this.settings.turnSeconds * 1000,
      pace: () => this.host?.preferences.pace ?? 'normal',
      needsStandIn: (seat) => this.chairs[seat]?.claim === null || this.chairs[seat]?.isCovered === true,
      onTimeUp: (seat) => this.announce(`${this.chairs[seat]?.name} ran out of time, so a bot moves.`),
      onOver: () => this.announce('The game is over.'),
      onSavedAnew: () => this.venue.onChange(this),
      onError: (error) => {
        this.venue.log(`table ${this.id}: error: ${messageOf(error)}; game ${saved.autosave.id} is kept`);
        this.play?.close();
        this.play = null;
        this.reopen('The game had to stop, after an error on the server.');
      },
    });
  }

  /** Puts the game away, and lets people join again. */
  reopen(news: string): void {
    this.discardGame();
    this.chairs = this.chairs.filter(({ bot, claim }) => bot !== null || claim !== null);
    for (const chair of this.chairs) awaitReturn(chair, null);
    this.announce(news);
  }

  /** Adds a guest's words to the chat. Returns why it cannot, or null. */
  say(guest: Guest, words: string): string | null {
    const reason = this.chat.say(this.chairOf(guest)?.name ?? `${guest.name} (watching)`, words, guest.chatter);
    if (reason === null) for (const other of this.guests) other.update();
    return reason;
  }

  /** Stops its timers and its game. What is stored stays. */
  stop(): void {
    for (const chair of this.chairs) awaitReturn(chair, null);
    this.play?.close();
  }

  /** Stops its game, and deletes the save. */
  discardGame(): void {
    this.play?.close();
    if (this.play !== null) this.venue.saves.remove(this.play.saved.autosave.id);
    this.play = null;
  }

  private vacate(chair: Chair): void {
    chair.claim = null;
    awaitReturn(chair, null);
    if (this.play === null) this.chairs = this.chairs.filter((other) => other !== chair);
    this.announce(`${chair.name} has left${this.play === null || this.play.isOver ? '' : ', and a bot plays on'}.`);
  }

  /** Tells the table and the log of an event, and of the new host if that cost the table its old one. */
  private announce(event: string): void {
    const heir = this.chooseHost();
    const news = heir === null ? event : `${event} ${heir.name} is now the host.`;
    this.chat.add({ speaker: null, text: news });
    this.venue.log(`table ${this.id}: ${news}`);
    this.refresh();
  }

  /** Makes sure that the host is a player who is there. Returns the chair of one who took over from another. */
  private chooseHost(): Chair | null {
    const before = this.host;
    if (before !== null && this.chairOf(before) !== undefined) return null;
    const first = this.chairs.find(({ guest }) => guest !== null) ?? null;
    this.host = first?.guest ?? null;
    return before === null ? null : first;
  }

  /** Brings everything that follows from who is present up to date. */
  private refresh(): void {
    const isAttended = this.host !== null;
    this.emptySince = isAttended ? null : (this.emptySince ?? Date.now());
    for (const chair of this.chairs) {
      const onOver = (): void => {
        if (this.play === null) this.vacate(chair);
        else if (!this.play.isOver) this.announce(`A bot plays for ${chair.name} until they are back.`);
      };
      awaitReturn(chair, isAttended && isAway(chair) ? { ms: this.venue.limits.graceMs, onOver } : null);
    }
    this.play?.attend(isAttended);
    this.venue.onChange(this);
    for (const guest of this.guests) guest.update();
  }
}
