import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ok, type Result, refuse } from '../core/result.ts';
import { Bans } from '../lobby/bans.ts';
import { GuessLimit } from '../lobby/guess-limit.ts';
import { GuestNames } from '../lobby/guest-names.ts';
import type { Address } from '../lobby/invitation.ts';
import { Lobby, type LobbyOptions } from '../lobby/lobby.ts';
import { type HostKey, loadHostKey } from '../ssh/keys.ts';
import { SshServer } from '../ssh/server.ts';
import { describeFileError } from '../storage/errors.ts';
import { bansFile, namesFile } from '../storage/guest-files.ts';
import { type Lock, lockFolder } from '../storage/lock.ts';
import { RoomFiles } from '../storage/room-files.ts';
import { Saves } from '../storage/saves.ts';
import type { Access } from '../transport/access.ts';
import { ConnectionLimit } from '../transport/admission.ts';
import { type Listener, listen, listenNear } from '../transport/listener.ts';
import { remoteFrontEnds } from './remote-front-end.tsx';

/** How a server is to run. */
export interface ServerOptions extends Pick<LobbyOptions, 'clock' | 'limits' | 'log' | 'boards'> {
  readonly host: string;
  readonly port: number;
  readonly access: Access;
  /** Where it keeps its key, rooms and games. */
  readonly folder: string;
  /** Where its invitations lead, given the port that it got. */
  addressesFor(port: number): Address[];
}

/** A running server. */
export interface Server {
  readonly port: number;
  readonly fingerprint: string;
  readonly lobby: Lobby;
  readonly bans: Bans;
  readonly ssh: SshServer;
  /** Ends every connection. The rooms stay stored. */
  stop(): Promise<void>;
}

/** Joins a lobby, the front ends and the ssh transport into a server. */
export async function startServer(options: ServerOptions): Promise<Result<Server>> {
  const listener = await listen(options.host, options.port);
  if (!listener.ok) return listener;
  const server = lockAndServe(listener.value, options);
  if (!server.ok) listener.value.socket.close();
  return server;
}

/** Opens the ssh transport on the lobby of a program at home, on the wanted port or else on a free one. */
export async function openToGuests(
  lobby: Lobby,
  { host, port, folder, addressesFor }: Pick<ServerOptions, 'host' | 'port' | 'folder' | 'addressesFor'>,
): Promise<Result<Pick<Server, 'port' | 'ssh'>>> {
  const hostKey = loadHostKey(folder);
  if (!hostKey.ok) return hostKey;
  const listener = await listenNear(host, port);
  if (!listener.ok) return listener;
  // Any login will do, since the lobby of a home admits nobody who lacks the invitation.
  const access = { keys: null, password: null };
  return ok({
    port: listener.value.port,
    ssh: connect(lobby, listener.value, hostKey.value, { access, addressesFor }),
  });
}

function connect(
  lobby: Lobby,
  { socket, port }: Listener,
  hostKey: HostKey,
  { access, addressesFor }: Pick<ServerOptions, 'access' | 'addressesFor'>,
): SshServer {
  lobby.setListening({ addresses: addressesFor(port), fingerprint: hostKey.fingerprint });
  const guesses = new GuessLimit(lobby.options.clock, lobby.options.limits);
  const connectionLimit = new ConnectionLimit(lobby.options);
  return new SshServer(socket, hostKey, { lobby, access, guesses, connectionLimit, chooseFrontEnd: remoteFrontEnds() });
}

function lockAndServe(listener: Listener, options: ServerOptions): Result<Server> {
  const { folder } = options;
  let lock: Lock | null = null;
  let server: Result<Server>;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = lockFolder(folder);
    server =
      lock === null
        ? refuse(`another server is using ${folder}; stop that one, or give this one a data folder of its own`)
        : serveLockedFolder(lock, listener, options);
  } catch (error) {
    server = refuse(`cannot use ${folder}: ${describeFileError(error)}`);
  }
  if (!server.ok) lock?.release();
  return server;
}

function serveLockedFolder(lock: Lock, listener: Listener, options: ServerOptions): Result<Server> {
  const { folder, clock, limits, log, boards } = options;
  if (!lock.isEnforced) log(`${folder} cannot be locked here, so nothing keeps a second server out of it`);
  const hostKey = loadHostKey(folder);
  if (!hostKey.ok) return hostKey;
  const storedBans = bansFile(folder).read();
  if (!storedBans.ok) return refuse(`${storedBans.reason}; mend it, or remove it to lift every ban`);
  const bans = new Bans(bansFile(folder), storedBans.value);
  const lobby = new Lobby({
    ...{ clock, limits, log, bans, boards },
    place: 'server',
    saves: new Saves(join(folder, 'games')),
    saving: 'from-deal',
    roomFiles: new RoomFiles(folder),
    names: new GuestNames(namesFile(folder), limits.names, log),
  });
  const ssh = connect(lobby, listener, hostKey.value, options);
  const stop = async (): Promise<void> => {
    lobby.stopStoring();
    await ssh.stop('The server is stopping. Its games are saved.');
    lobby.stop();
    lock.release();
  };
  return ok({ port: listener.port, fingerprint: hostKey.value.fingerprint, lobby, bans, ssh, stop });
}
