import { cleanText } from '../core/text.ts';
import { clip } from '../core/width.ts';
import { Emitter } from '../match/emitter.ts';
import { checkName, MAX_NAME_LENGTH, MAX_NAME_WIDTH } from '../match/players.ts';
import type { ListedBoard } from '../storage/boards/board-folders.ts';
import type { Settings } from '../storage/settings.ts';
import type { Identity } from './access/identity.ts';
import { Archive, type ArchiveContext } from './archive/archive.ts';
import { knownName, withName } from './protocol/defaults.ts';
import type { ChatLimit } from './room/chat-limit.ts';

/** Takes settings, and gives them back changed. */
export type SettingsChange = (settings: Settings) => Settings;

/** What a lobby gives a new member. */
export interface MemberContext extends ArchiveContext {
  /** Tells them from the lobby's other members. */
  readonly id: number;
  readonly chatLimit: ChatLimit;
  /** Whether they were let in for one table, and have no lobby to go to. */
  readonly isGuest: boolean;
  /** The boards that a server offers, beside the editions. */
  readonly offeredBoards: readonly ListedBoard[];
  /** Told of each change of settings, if these outlast the connection. */
  readonly store?: (change: SettingsChange) => void;
}

/** The lobby's record of one client: who they are, and the settings that are theirs alone. */
export class Member {
  readonly id = this.context.id;
  readonly chatLimit = this.context.chatLimit;
  readonly isGuest = this.context.isGuest;
  readonly offeredBoards = this.context.offeredBoards;
  readonly changed = new Emitter();
  readonly archive = new Archive(this.context, () => this.changed.emit());
  /** Tells their transport to end the connection. The notice says why. */
  readonly disconnected = new Emitter();
  /** The rejoin codes that they have been told, or have shown, in this connection. */
  readonly rejoinCodes = new Set<string>();
  name: string;
  /** The id of the room that their invitation is for, until they leave it. */
  invitedTo: string | null = null;
  /** A message for the lobby's screen, such as why they are no longer in a room. */
  notice: string | undefined;
  /** Whether a ban covers them, so that they were let in only to go back to their seats. */
  isKeptToOwnSeats = false;
  /** Whether the table that they were sent away from is stored, so that their invitation may work again. */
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

  /** Whether they are at this machine's own keyboard. */
  get isAtKeyboard(): boolean {
    return this.identity.origin === 'keyboard';
  }

  /** Their address, unless that is loopback, which is not one person's. */
  get ownAddress(): string | null {
    return this.identity.origin === 'network' ? this.identity.address : null;
  }

  /** Changes the name that they sit down under, to one that has been checked. */
  rename(name: string): void {
    this.name = name;
    this.changeSettings((settings) => withName(settings, name));
  }

  /** Changes their settings. */
  changeSettings(change: SettingsChange): void {
    this.settings = change(this.settings);
    this.context.store?.(change);
    this.changed.emit();
  }

  /** Gives them a notice, or with none takes the last one away. */
  setNotice(notice?: string): void {
    this.notice = notice;
    this.changed.emit();
  }

  /** Tells them that they are no longer at a table, and why. For a guest that is the end of the connection. */
  dismiss(notice?: string, mayComeBack: boolean = false): void {
    this.mayComeBack = mayComeBack;
    this.invitedTo = null;
    if (this.isGuest) this.disconnect(notice);
    else this.setNotice(notice);
  }

  /** Has their connection ended, with a reason. */
  disconnect(notice?: string): void {
    this.setNotice(notice);
    this.disconnected.emit();
  }
}
