import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { DEFAULT_PORT, LOOPBACK_ADDRESS } from '../../../core/network.ts';
import type { Result } from '../../../core/result.ts';
import { sanitize } from '../../../core/text.ts';
import { systemClock } from '../../../lobby/clock.ts';
import { LIMITS, type Logger } from '../../../lobby/limits.ts';
import { type Address, parseAddress } from '../../../lobby/protocol/invitation.ts';
import { askServer, openControlSocket } from '../../../server/control-socket.ts';
import { AccessFile } from '../../../server/shared/access-file.ts';
import { hostOf, isLoopback, isWildcard, networksOf } from '../../../server/shared/addresses.ts';
import { readAuthorizedKeys, readPassword } from '../../../server/ssh/keys.ts';
import { messageOf } from '../../../storage/files/errors.ts';
import { dataFolder, serverFolder } from '../../../storage/folders.ts';
import { keepHeapSmall } from '../../../terminal/heap-size.ts';
import { ENDING_SIGNALS } from '../../../terminal/signals.ts';
import type { CommandLine } from '../../arguments/command-line.ts';
import { numberOf } from '../../arguments/game-flags.ts';
import { webOptionsOf } from '../../arguments/web-flags.ts';
import { orUsageError, UsageError, warn } from '../../errors.ts';
import { checkOfferedBoards } from './offered-boards.ts';
import { handleOperatorRequest, sendOperatorRequest } from './operator.ts';

/** The signals that stop a server. SIGHUP asks for a reload instead, except on Windows, where the window has closed. */
const STOP_SIGNALS = ['SIGINT', ...ENDING_SIGNALS].filter((name) => name !== 'SIGHUP' || process.platform === 'win32');

/** Runs the `serve` subcommand: starts a server or, given an argument such as `status`, contacts the running one. */
export async function serve(commandLine: CommandLine): Promise<void> {
  const { flags, args } = commandLine;
  const folder = resolve(serverFolder(dataFolder()));
  if (args.length > 0) return sendOperatorRequest(commandLine, folder);
  if (flags.has('json')) throw new UsageError('--json goes only with serve status');
  const host = flags.get('host') ?? LOOPBACK_ADDRESS;
  const port = numberOf(commandLine, 'port', DEFAULT_PORT, 0, 65_535);
  const needsLogin = flags.has('authorized-keys') || flags.has('password-file');
  if (needsLogin && flags.has('public'))
    throw new UsageError('--public lets anyone in, so it does not go with --authorized-keys or --password-file');
  const addressesFor = addressesOf(commandLine, host);
  // An `--address` of another machine implies a tunnel, through which others can reach even a server on loopback.
  const isReachable = !isLoopback(host) || addressesFor(port).some((address) => !isLoopback(address.host));
  if (isReachable && !needsLogin && !flags.has('public')) {
    const flag = isLoopback(host) ? 'address' : 'host';
    throw new UsageError(
      `--${flag} ${flags.get(flag)} can be reached from other machines: add --authorized-keys FILE, --password-file FILE or --public`,
    );
  }
  const web = webOptionsOf(commandLine);
  const boards = checkOfferedBoards(commandLine.lists.get('board') ?? []);
  const log = (message: string): boolean => process.stdout.write(`${new Date().toISOString()} ${sanitize(message)}\n`);
  const keys = openAccessFile(flags.get('authorized-keys'), (path) => readAuthorizedKeys(path, warn), log);
  const password = openAccessFile(flags.get('password-file'), readPassword, log);
  // An empty authorized-keys file is an error only at start-up. Emptying the file later turns off logins by key.
  if (keys?.value?.size === 0)
    throw new UsageError(`${flags.get('authorized-keys')} holds no public key that can be used`);

  // Import the server and UI code on demand: it is most of the program, and `serve status` and usage errors skip it.
  const { folderInUse, startServer } = await import('../../../server/start-server.ts');
  const { remoteFrontEnds } = await import('../../front-ends/remote-front-end.ts');
  // Where the system has no file locks, only a running server's answer shows that its folder is in use.
  if ((await askServer(folder, { action: 'status', subject: '', json: true })).ok)
    throw new UsageError(folderInUse(folder));
  keepHeapSmall('server');
  // The server keeps running if its log on standard output can no longer be written, so that games are not ended.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  const stopped = Promise.race(STOP_SIGNALS.map((signal) => new Promise((stop) => process.on(signal, stop))));
  process.on('SIGHUP', () => {
    for (const file of [keys, password]) file?.reload();
  });
  const access = {
    get keys() {
      return keys && (keys.value ?? new Set<string>());
    },
    get password() {
      // While the password's file cannot be read, nobody can know the password.
      return password && (password.value ?? randomUUID());
    },
  };
  const server = orUsageError(
    await startServer({
      clock: systemClock,
      limits: LIMITS,
      host,
      port,
      web,
      access,
      frontEnds: remoteFrontEnds(),
      log,
      folder,
      addressesFor,
      boards,
    }),
  );
  const control = await openControlSocket(folder, (request) => handleOperatorRequest(server, request));
  if (!control.ok) log(`${control.reason}; serve status, close and ban will not work`);
  // An uncaught error caused by one client must not stop the server and end everyone's games.
  process.on('uncaughtException', (error) => log(`error: ${messageOf(error)}`));
  const [address] = flags.has('address') ? addressesFor(server.port) : [];
  const name = address?.host ?? (isWildcard(host) ? hostname() : host);
  const sites = server.lobby.listening?.sites ?? [];
  const lines = [
    `Connect with: ssh -p ${address?.port ?? server.port} ${name}`,
    `Host key:     ${server.fingerprint}`,
    ...sites.map((site) => `In a browser: ${site}/`),
    ...(web?.site === undefined ? [] : [`Point your proxy at port ${server.webPort} of this machine.`]),
    ...(sites.some(isExposed)
      ? ['The game is encrypted, but whoever can alter plain HTTP can replace the page. On the internet, use TLS.']
      : []),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  await stopped;
  if (control.ok) control.value.close();
  await server.stop();
  if (!server.lobby.isSaved) process.exitCode = 1;
  log('stopped');
}

function isExposed(site: string): boolean {
  return site.startsWith('http:') && !isLoopback(hostOf(new URL(site)));
}

/** Returns a function that gives the addresses for invitations: `--address`, or else those the server listens on. */
function addressesOf({ flags }: CommandLine, host: string): (port: number) => Address[] {
  const text = flags.get('address');
  const given = text === undefined ? null : parseAddress(text);
  if (given?.ok === false) throw new UsageError(`--address ${given.reason}`);
  const networks = isWildcard(host) ? networksOf().filter(({ kind }) => kind !== 'virtual') : [];
  const hosts = networks.length > 0 ? networks.map(({ address }) => address) : [isWildcard(host) ? hostname() : host];
  return (port) => (given === null ? hosts.map((name) => ({ host: name, port })) : [{ port, ...given.value }]);
}

function openAccessFile<Value>(
  path: string | undefined,
  read: (path: string) => Result<Value>,
  log: Logger,
): AccessFile<Value> | null {
  return path === undefined ? null : orUsageError(AccessFile.open(path, read, log));
}
