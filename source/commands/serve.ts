import { hostname } from 'node:os';
import { join } from 'node:path';
import { sanitize } from '../core/text.ts';
import { systemClock } from '../lobby/clock.ts';
import { LIMITS } from '../lobby/limits.ts';
import { isLoopback } from '../ssh/addresses.ts';
import { readAuthorizedKeys, readPassword } from '../ssh/keys.ts';
import { messageOf } from '../storage/errors.ts';
import { dataFolder } from '../storage/folders.ts';
import { keepHeapSmall } from '../terminal/heap.ts';
import type { CommandLine } from './command-line.ts';
import { orUsageError, UsageError } from './errors.ts';
import { numberOf } from './game-flags.ts';
import { startServer } from './start-server.tsx';

/** `serve`: runs the ssh server until it is told to stop. */
export async function serve(commandLine: CommandLine): Promise<void> {
  const { flags } = commandLine;
  const host = flags.get('host') ?? '127.0.0.1';
  const port = numberOf(commandLine, 'port', 2222, 0, 65_535);
  const keysFile = flags.get('authorized-keys');
  const passwordFile = flags.get('password-file');
  const needsLogin = keysFile !== undefined || passwordFile !== undefined;
  if (needsLogin && flags.has('public'))
    throw new UsageError('--public lets anyone in, so it does not go with --authorized-keys or --password-file');
  if (!needsLogin && !flags.has('public') && !isLoopback(host)) {
    throw new UsageError(
      `--host ${host} can be reached from other machines: add --authorized-keys FILE, --password-file FILE or --public`,
    );
  }
  const access = {
    keys: keysFile === undefined ? null : orUsageError(readAuthorizedKeys(keysFile)),
    password: passwordFile === undefined ? null : orUsageError(readPassword(passwordFile)),
  };

  keepHeapSmall('server');
  // A log that nobody reads any more is no reason to end everyone's games.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  const log = (message: string): boolean => process.stdout.write(`${new Date().toISOString()} ${sanitize(message)}\n`);
  const stopped = Promise.race(
    ['SIGTERM', 'SIGINT', 'SIGHUP'].map((signal) => new Promise((stop) => process.on(signal, stop))),
  );
  const server = orUsageError(
    await startServer({
      clock: systemClock,
      host,
      port,
      access,
      log,
      folder: join(dataFolder(), 'server'),
      limits: LIMITS,
    }),
  );
  // One client's fault must not end everyone's games.
  process.on('uncaughtException', (error) => log(`error: ${messageOf(error)}`));
  const name = ['0.0.0.0', '::'].includes(host) ? hostname() : host;
  process.stdout.write(`Connect with: ssh -p ${server.port} ${name}\nHost key:     ${server.fingerprint}\n`);
  await stopped;
  await server.stop();
  log('stopped');
}
