import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { addressOf, hostOf } from '../shared/addresses.ts';

/**
 * The site that a request's `Host` names, or null if that is not this server. Any other name may be a stranger's, pointed at
 * this machine so that their page can reach it (DNS rebinding). An address cannot be pointed elsewhere, so any will do.
 */
export function siteOf({ headers: { host = '' } }: IncomingMessage, sites: readonly string[]): string | null {
  if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`)) return null;
  const direct = new URL(`http://${host}`);
  const isDirect = direct.hostname === 'localhost' || isIP(hostOf(direct)) !== 0;
  const named = sites.find((site) => new URL(`${new URL(site).protocol}//${host}`).origin === site);
  return named ?? (isDirect ? direct.origin : null);
}

/**
 * Whether a request comes from this server's own page. A browser lets any page try, but tells which it is. Some proxies
 * put this machine's address in `Host`, so any of the sites will do.
 */
export function isFromOwnPage(request: IncomingMessage, sites: readonly string[]): boolean {
  const site = siteOf(request, sites);
  return site !== null && [site, ...sites].includes(request.headers.origin ?? '');
}

/** A client's address. Of those in `X-Forwarded-For`, only the last is the proxy's own word. */
export function clientAddressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  return addressOf(trustsProxy && isIP(forwarded) !== 0 ? { remoteAddress: forwarded } : socket);
}
