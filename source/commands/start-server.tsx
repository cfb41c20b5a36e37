import { mkdirSync } from 'node:fs';
import type { Server as Listener } from 'node:net';
import { join } from 'node:path';
import { ok, type Result, refuse } from '../core/result.ts';
import { Lobby, type LobbyOptions } from '../lobby/lobby.ts';
import type { Access } from '../ssh/authenticator.ts';
import { loadHostKey } from '../ssh/keys.ts';
import type { StartFrontEnd } from '../ssh/remote-terminal.ts';
import { listen, SshServer } from '../ssh/server.ts';
import { describeFileError } from '../storage/errors.ts';
import { lock, unlock } from '../storage/lock.ts';
import { RoomFiles } from '../storage/room-files.ts';
import { Saves } from '../storage/saves.ts';
import { RedrawQueue } from '../terminal/redraw-queue.ts';
import { TerminalSession } from '../terminal/session.ts';
import { RemoteApp } from '../tui/remote-app.tsx';

/** A terminal may take a quarter of the process's time at most. */
const REST_TO_WORK_RATIO = 3;

/** How a server is to run. */
export interface ServerOptions extends Pick<LobbyOptions, 'clock' | 'limits' | 'log'> {
  readonly host: string;
  readonly port: number;
  readonly access: Access;
  /** Where it keeps its key, rooms and games. */
  readonly folder: string;
}

/** A running server. */
export interface Server {
  readonly port: number;
  readonly fingerprint: string;
  readonly lobby: Lobby;
  readonly ssh: SshServer;
  /** Ends every connection. The rooms stay stored. */
  stop(): Promise<void>;
}

/** Joins a lobby, the full-screen front end and the ssh transport into a server. */
export async function startServer(options: ServerOptions): Promise<Result<Server>> {
  const listener = await listen(options.host, options.port);
  if (!listener.ok) return listener;
  const server = serveOn(listener.value, options);
  if (!server.ok) listener.value.close();
  return server;
}

function serveOn(listener: Listener, { folder, access, clock, limits, log }: ServerOptions): Result<Server> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!lock(folder)) {
      return refuse(
        `another server is using ${folder}; give this one its own XDG_DATA_HOME, or if none is running, remove the lock file there`,
      );
    }
    const hostKey = loadHostKey(folder);
    if (!hostKey.ok) return hostKey;
    const saves = new Saves(join(folder, 'games'));
    const lobby = new Lobby({ clock, limits, log, saves, saving: 'from-deal', roomFiles: new RoomFiles(folder) });
    const redraws = new RedrawQueue();
    const startFrontEnd: StartFrontEnd = (client, terminal) =>
      new TerminalSession(<RemoteApp client={client} />, { ...terminal, redraws, throttle: REST_TO_WORK_RATIO });
    const ssh = new SshServer(listener, { lobby, startFrontEnd, access, hostKey: hostKey.value });
    const address = listener.address();
    const stop = async (): Promise<void> => {
      await ssh.stop();
      lobby.stop();
      unlock(folder);
    };
    return ok({
      port: typeof address === 'object' ? (address?.port ?? 0) : 0,
      fingerprint: hostKey.value.fingerprint,
      lobby,
      ssh,
      stop,
    });
  } catch (error) {
    return refuse(`cannot use ${folder}: ${describeFileError(error)}`);
  }
}
