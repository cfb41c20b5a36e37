import { formatList, quote } from '../../core/text.ts';
import { parseSite } from '../../lobby/protocol/invitation.ts';
import type { WebOptions } from '../../server/transports.ts';
import { UsageError } from '../errors.ts';
import type { CommandLine } from './command-line.ts';
import { numberOf } from './game-flags.ts';

/**
 * Returns the web server's options from the flags of `serve`, or undefined without `--web`. Throws a `UsageError` for
 * combinations that would admit more people than intended, or nobody.
 */
export function webOptionsOf(commandLine: CommandLine): WebOptions | undefined {
  const { flags } = commandLine;
  if (!flags.has('web')) {
    const stray = ['web-address', 'trust-proxy'].filter((flag) => flags.has(flag)).map((flag) => `--${flag}`);
    if (stray.length > 0) throw new UsageError(`add --web PORT to use ${formatList(stray)}`);
    return undefined;
  }
  const address = flags.get('web-address');
  const site = address === undefined ? undefined : siteOf(address);
  const trustsProxy = flags.has('trust-proxy');
  if (flags.has('authorized-keys') && !flags.has('password-file'))
    throw new UsageError('a browser has no ssh key, so --web with --authorized-keys needs --password-file too');
  if (trustsProxy && site === undefined)
    throw new UsageError("--trust-proxy needs the proxy's own address, as in --web-address https://example.org");
  // `--web-address` implies a proxy, through which other machines can reach even a server that listens on loopback. The
  // operator must therefore either set a password or confirm with `--public` that anyone may connect.
  if (site !== undefined && !flags.has('password-file') && !flags.has('public'))
    throw new UsageError('--web-address can be reached from other machines: add --password-file FILE or --public');
  return { port: numberOf(commandLine, 'web', 0, 0, 65_535), site, trustsProxy };
}

function siteOf(text: string): string {
  const site = parseSite(text);
  if (site === null)
    throw new UsageError(`--web-address must be like https://example.org, with no path, not ${quote(text)}`);
  return site;
}
