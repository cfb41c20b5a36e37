import { Saves } from '../storage/saves.ts';
import { changeStoredSettings, type Preferences, readSettings } from '../storage/settings.ts';
import type { Client } from './client.ts';
import { createClient } from './create-client.ts';
import { LIMITS } from './limits.ts';
import { Lobby, type LobbyOptions } from './lobby.ts';

/** How this run of the program differs from the stored settings. With no saving, settings are not stored either. */
export interface LocalOptions extends Pick<LobbyOptions, 'clock' | 'saving'> {
  readonly preferences: Partial<Preferences>;
}

/** A lobby whose one client is at this machine's keyboard. */
export interface LocalLobby {
  readonly client: Client;
  readonly saves: Saves;
  /** Puts any game away. It is already saved. */
  close(): void;
}

/** Opens a lobby on the saves and settings in a folder. */
export function openLocalLobby(folder: string, { clock, saving, preferences }: LocalOptions): LocalLobby {
  const saves = new Saves(folder);
  const lobby = new Lobby({ clock, saves, saving, limits: LIMITS, log: () => undefined, roomFiles: null });
  const member = lobby.connect(
    { user: '', key: null, address: '', origin: 'keyboard' },
    { ...readSettings(folder), ...preferences },
    saving === 'never' ? undefined : (change) => changeStoredSettings(folder, change),
  );
  return { client: createClient(lobby, member), saves, close: () => lobby.stop() };
}
