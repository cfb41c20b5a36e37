import { OK, type Result } from '../core/result.ts';
import { cleanText } from '../core/text.ts';
import { clip } from '../core/width.ts';
import { Emitter } from '../match/emitter.ts';
import { checkName, MAX_NAME_LENGTH, MAX_NAME_WIDTH } from '../match/players.ts';
import type { Settings } from '../storage/settings.ts';
import { withName } from './defaults.ts';
import type { RateLimit } from './rate-limit.ts';

/** What a connection has told, or proved, about itself. */
export interface Identity {
  readonly user: string;
  /** The fingerprint of its key, if it has one. */
  readonly key: string | null;
  readonly address: string;
  /** Whoever is at this machine's own keyboard may use its files. Loopback is spared the limits for an address. */
  readonly origin: 'keyboard' | 'loopback' | 'network';
}

/** Takes settings, and gives them back changed. */
export type SettingsChange = (settings: Settings) => Settings;

/** The lobby's record of one client: who they are, and the settings that are theirs alone. */
export class Member {
  readonly changed = new Emitter();
  /** The rejoin codes of the seats that they have held in this connection. */
  readonly rejoinCodes = new Set<string>();
  name: string;
  /** A message for the lobby's screen, such as why they are no longer in a room. */
  notice: string | undefined;

  /** `store` is told of each change of settings, if these outlast the connection. */
  constructor(
    readonly identity: Identity,
    readonly chatLimit: RateLimit,
    public settings: Settings,
    private readonly store?: (change: SettingsChange) => void,
  ) {
    const name = checkName(clip(cleanText(identity.user.slice(0, MAX_NAME_LENGTH)), MAX_NAME_WIDTH), []);
    this.name = name.ok ? name.value : 'Guest';
  }

  /** Changes the name that they sit down under, and remembers it. */
  rename(text: string): Result {
    const name = checkName(text, []);
    if (!name.ok) return name;
    this.name = name.value;
    this.changeSettings((settings) => withName(settings, name.value));
    return OK;
  }

  /** Changes their settings. */
  changeSettings(change: SettingsChange): void {
    this.settings = change(this.settings);
    this.store?.(change);
    this.changed.emit();
  }

  /** Gives them a notice, or with none takes the last one away. */
  setNotice(notice?: string): void {
    this.notice = notice;
    this.changed.emit();
  }
}
