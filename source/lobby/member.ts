import { cleanText } from '../core/text.ts';
import { clip } from '../core/width.ts';
import { Emitter } from '../match/emitter.ts';
import { checkName, MAX_NAME_LENGTH, MAX_NAME_WIDTH } from '../match/players.ts';
import type { ListedBoard } from '../storage/boards/board-folders.ts';
import type { Settings } from '../storage/settings.ts';
import type { Allowance } from './access/allowances.ts';
import type { Identity } from './access/identity.ts';
import { Archive, type ArchiveContext } from './archive/archive.ts';
import { knownName, withName } from './protocol/defaults.ts';

/** A function that returns an updated copy of a player's settings. */
export type SettingsChange = (settings: Settings) => Settings;

/** The values and services that a lobby gives to a new member. */
export interface MemberContext extends ArchiveContext {
  /** The member's id, which is unique within the lobby. */
  readonly id: number;
  readonly allowance: Allowance;
  /** Whether the member was invited to one room on a player's own machine, and so cannot browse or open other rooms. */
  readonly isGuest: boolean;
  /** The custom boards that a server offers in addition to the built-in editions. */
  readonly offeredBoards: readonly ListedBoard[];
  /** The callback that persists each change to the member's settings. Without it, settings end with the connection. */
  readonly store?: (change: SettingsChange) => void;
}

/** The lobby's record of one connected client: its identity, name and personal settings. */
export class Member {
  readonly id = this.context.id;
  readonly allowance = this.context.allowance;
  readonly isGuest = this.context.isGuest;
  readonly offeredBoards = this.context.offeredBoards;
  readonly changed = new Emitter();
  readonly archive: Archive = new Archive(this.context, this, () => this.changed.emit());
  /** Emits when the ssh or web server must end the member's connection. The member's `notice` holds the reason. */
  readonly disconnected = new Emitter();
  /** The rejoin codes that the member has been given or has presented during this connection. */
  readonly rejoinCodes = new Set<string>();
  name: string;
  /** The id of the room that the member last entered or asked to enter, so that finding their room takes no search. */
  lastRoomId: string | null = null;
  /** The id of the room that the member was invited to, until they leave that room. */
  invitedTo: string | null = null;
  /** A message for the member's lobby screen, such as the reason why they were taken out of a room. */
  notice: string | undefined;
  /** Whether the member matches a ban, such as by sharing an address, and was let in only to resume their own seats. */
  isKeptToOwnSeats = false;
  /** Whether the member's last room was kept on disk when it closed, so that their invitation may work again. */
  mayComeBack = false;

  constructor(
    readonly identity: Identity,
    public settings: Settings,
    private readonly context: MemberContext,
  ) {
    const given = knownName(settings) ?? identity.user;
    const whole = checkName(given, []);
    const name = whole.ok ? whole : checkName(clip(cleanText(given.slice(0, MAX_NAME_LENGTH)), MAX_NAME_WIDTH), []);
    this.name = name.ok ? name.value : 'Guest';
  }

  /** Whether the member is at this machine's own keyboard, rather than connected over the network. */
  get isAtKeyboard(): boolean {
    return this.identity.origin === 'keyboard';
  }

  /**
   * The network address that the member connects from. It is null for the person playing directly on this machine. It
   * is also null for a loopback connection, because everyone who comes through a tunnel has that same address.
   */
  get ownAddress(): string | null {
    return this.identity.origin === 'network' ? this.identity.address : null;
  }

  /** Changes the name under which the member takes seats. The caller must have validated the name. */
  rename(name: string): void {
    this.name = name;
    this.changeSettings((settings) => withName(settings, name));
  }

  /** Applies a change to the member's settings, and persists the change if their settings are stored. */
  changeSettings(change: SettingsChange): void {
    this.settings = change(this.settings);
    this.context.store?.(change);
    this.changed.emit();
  }

  /** Sets the message on the member's lobby screen, or clears the message if none is given. */
  setNotice(notice?: string): void {
    this.notice = notice;
    this.changed.emit();
  }

  /** Tells the member why they are out of their room, and disconnects them if they may use only that one room. */
  dismiss(notice?: string, mayComeBack: boolean = false): void {
    this.mayComeBack = mayComeBack;
    this.invitedTo = null;
    if (this.isGuest) this.disconnect(notice);
    else this.setNotice(notice);
  }

  /** Asks the ssh or web server to end the member's connection, with a message that gives the reason. */
  disconnect(notice?: string): void {
    this.setNotice(notice);
    this.disconnected.emit();
  }
}
