import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { addressOf, hostOf } from '../shared/addresses.ts';

/**
 * Returns the origin that a request's `Host` header names, or null if it is not this server's. Unknown names are
 * rejected to prevent DNS rebinding. `localhost` and IP addresses cannot be rebound, so they are always accepted.
 */
export function siteOf({ headers: { host = '' } }: IncomingMessage, sites: readonly string[]): string | null {
  if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`)) return null;
  const direct = new URL(`http://${host}`);
  const isDirect = direct.hostname === 'localhost' || isIP(hostOf(direct)) !== 0;
  const named = sites.find((site) => new URL(`${new URL(site).protocol}//${host}`).origin === site);
  return named ?? (isDirect ? direct.origin : null);
}

/**
 * Whether a request's `Origin` header is this server's own page, since browsers let any page open a WebSocket. Any
 * configured site is accepted, because some proxies replace `Host` with this machine's address.
 */
export function isFromOwnPage(request: IncomingMessage, sites: readonly string[]): boolean {
  const site = siteOf(request, sites);
  return site !== null && [site, ...sites].includes(request.headers.origin ?? '');
}

/** Returns a client's IP address. Behind a proxy, only the last `X-Forwarded-For` entry can be trusted. */
export function clientAddressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  return addressOf(trustsProxy && isIP(forwarded) !== 0 ? { remoteAddress: forwarded } : socket);
}
