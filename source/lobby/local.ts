import { serverFolder } from '../storage/folders.ts';
import { namesFile } from '../storage/guest-files.ts';
import { Records } from '../storage/records/records.ts';
import { RoomFiles } from '../storage/room-files.ts';
import { Saves } from '../storage/saves/saves.ts';
import type { Preferences } from '../storage/settings.ts';
import { changeStoredSettings, readSettings } from '../storage/settings-file.ts';
import { GuestNames } from './access/guest-names.ts';
import { createClient } from './create-client.ts';
import { LIMITS } from './limits.ts';
import { Lobby, type LobbyOptions } from './lobby.ts';
import type { Client } from './protocol/client.ts';
import { describeSaveLoss } from './protocol/wording/describe.ts';

/**
 * The options for a lobby that runs in a player's own program. `preferences` override the player's stored settings for
 * this run. If saving games is turned off, settings are not saved either.
 */
export interface LocalOptions extends Pick<LobbyOptions, 'clock' | 'saving'> {
  readonly preferences: Partial<Preferences>;
}

/** Takes the place of an ssh key for the person at the local keyboard, so that a reopened room recognises them. */
const KEYBOARD_KEY = 'keyboard';

/** A lobby with one client at this machine's keyboard. Friends can connect while that client hosts a room. */
export interface LocalLobby {
  readonly lobby: Lobby;
  readonly client: Client;
  readonly saves: Saves;
  /** Changes some preferences for this run alone, without storing them. */
  override(preferences: Partial<Preferences>): void;
  /** Saves and closes any game, and disconnects any friends. Returns an error message if saving failed. */
  close(): string | null;
}

/** Opens a lobby for the local keyboard, using the saves and settings in a folder. */
export function openLocalLobby(folder: string, { clock, saving, preferences }: LocalOptions): LocalLobby {
  const saves = new Saves(folder);
  const log = (): void => undefined;
  const lobby = new Lobby({
    clock,
    saves,
    saving,
    log,
    records: new Records(folder, saves),
    unlisted: null,
    place: 'home',
    limits: LIMITS,
    roomFiles: new RoomFiles(folder),
    names: new GuestNames(namesFile(serverFolder(folder)), LIMITS.names, log),
  });
  const member = lobby.connect(
    { user: '', key: KEYBOARD_KEY, address: '', origin: 'keyboard' },
    { ...readSettings(folder), ...preferences },
    saving === 'never' ? undefined : (change) => changeStoredSettings(folder, change),
  );
  const close = (): string | null => {
    const room = lobby.roomOf(member);
    lobby.disconnect(member);
    const failure = room?.saveWatch.failure;
    return failure ? describeSaveLoss(failure) : null;
  };
  const override = (changes: Partial<Preferences>): void => {
    member.settings = { ...member.settings, ...changes };
    member.changed.emit();
  };
  return { lobby, client: createClient(lobby, member), saves, override, close };
}
