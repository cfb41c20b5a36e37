import { cleanText } from '../core/text.ts';
import { clip } from '../core/width.ts';
import { Emitter } from '../match/emitter.ts';
import { checkName, MAX_NAME_LENGTH, MAX_NAME_WIDTH } from '../match/players.ts';
import { DEFAULT_SETTINGS, type Preferences } from '../storage/settings.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';

/** What a connection has told, or proved, about itself. */
export interface Identity {
  readonly user: string;
  /** The fingerprint of its key, if it has one. */
  readonly key: string | null;
  readonly address: string;
}

/** One connected person, with the settings that are theirs alone. */
export class Guest {
  readonly identity: Identity;
  readonly changed = new Emitter();
  readonly chatter: Allowance;
  /** The rejoin codes of the seats that they have held in this connection. */
  readonly rejoinCodes = new Set<string>();
  name: string;
  preferences: Preferences = DEFAULT_SETTINGS;
  /** A message for the lobby, such as why they are no longer at a table. */
  notice: string | null = null;
  /** Rises whenever anything that their screen shows has changed. */
  revision = 0;

  constructor(identity: Identity, limits: Limits) {
    this.identity = identity;
    this.chatter = new Allowance(limits.chatBurst, limits.chatPerSecond);
    const name = checkName(clip(cleanText(identity.user.slice(0, MAX_NAME_LENGTH)), MAX_NAME_WIDTH), []);
    this.name = name.ok ? name.value : 'Guest';
  }

  /** Has their screen drawn again, after any changes to their settings. */
  update(changes: Partial<Pick<Guest, 'name' | 'preferences' | 'notice'>> = {}): void {
    Object.assign(this, changes);
    this.revision++;
    this.changed.emit();
  }
}
