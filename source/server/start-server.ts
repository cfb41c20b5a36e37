import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK_ADDRESS } from '../core/network.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { Bans } from '../lobby/access/bans.ts';
import { GuestNames } from '../lobby/access/guest-names.ts';
import { Lobby, type LobbyOptions } from '../lobby/lobby.ts';
import { describeFileError } from '../storage/files/errors.ts';
import { type Lock, lockFolder } from '../storage/files/lock.ts';
import { bansFile, namesFile, unlistedFile } from '../storage/guest-files.ts';
import { Records } from '../storage/records/records.ts';
import { RoomFiles } from '../storage/room-files.ts';
import { Saves } from '../storage/saves/saves.ts';
import { listen } from './shared/listener.ts';
import { loadKey } from './ssh/keys.ts';
import { type Listeners, openPorts, startTransports, type TransportOptions, type Transports } from './transports.ts';

/** The configuration of a server. */
export interface ServerOptions extends Pick<LobbyOptions, 'clock' | 'limits' | 'log' | 'boards'>, TransportOptions {
  readonly host: string;
  readonly port: number;
  /** The folder in which the server stores its host key, rooms and games. */
  readonly folder: string;
}

/** A running server. */
export interface Server extends Omit<Transports, 'stop'> {
  readonly fingerprint: string;
  readonly lobby: Lobby;
  readonly bans: Bans;
  /** Stops the server and closes every connection. The rooms stay on disk for the next start. */
  stop(): Promise<void>;
}

/** Starts a server: opens its ports, locks its data folder, and connects a lobby to the ssh and web servers. */
export async function startServer(options: ServerOptions): Promise<Result<Server>> {
  const { host, port, web } = options;
  const listeners = await openPorts(
    () => listen(host, port),
    // Behind a proxy, listen only on loopback: a client that bypassed the proxy could forge `X-Forwarded-For`.
    web && (() => listen(web.trustsProxy ? LOOPBACK_ADDRESS : host, web.port, '--web')),
  );
  if (!listeners.ok) return listeners;
  const server = lockAndServe(listeners.value, options);
  if (!server.ok) for (const listener of [listeners.value.ssh, listeners.value.web]) listener?.socket.close();
  return server;
}

/** Returns the error for a data folder in which another server is running. */
export function folderInUse(folder: string): string {
  return `another server is using ${folder}; stop that one, or give this one a data folder of its own`;
}

function lockAndServe(listeners: Listeners, options: ServerOptions): Result<Server> {
  const { folder } = options;
  let lock: Lock | null = null;
  let server: Result<Server>;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = lockFolder(folder);
    server = lock === null ? refuse(folderInUse(folder)) : serveLockedFolder(lock, listeners, options);
  } catch (error) {
    server = refuse(`cannot use ${folder}: ${describeFileError(error)}`);
  }
  if (!server.ok) lock?.release();
  return server;
}

function serveLockedFolder(lock: Lock, listeners: Listeners, options: ServerOptions): Result<Server> {
  const { folder, clock, limits, log, boards } = options;
  const hostKey = loadKey(folder, 'host');
  if (!hostKey.ok) return hostKey;
  const storedBans = bansFile(folder).read();
  if (!storedBans.ok) return refuse(`${storedBans.reason}; mend it, or remove it to lift every ban`);
  const bans = new Bans(bansFile(folder), storedBans.value);
  const lobby = new Lobby({
    clock,
    limits,
    log,
    bans,
    boards,
    place: 'server',
    saves: new Saves(join(folder, 'games'), lock.isEnforced),
    saving: 'from-deal',
    records: new Records(folder, null),
    unlisted: unlistedFile(folder),
    roomFiles: new RoomFiles(folder),
    names: new GuestNames(namesFile(folder), limits.names, log),
  });
  const transports = startTransports(lobby, listeners, hostKey.value, options);
  const stop = async (): Promise<void> => {
    lobby.stopStoring();
    await transports.stop(
      `The server is stopping. ${lobby.isSaved ? 'Its games are saved.' : 'Some of its games could not be saved.'}`,
    );
    lobby.stop();
    lock.release();
  };
  return ok({ ...transports, fingerprint: hostKey.value.fingerprint, lobby, bans, stop });
}
