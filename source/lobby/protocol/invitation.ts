import { INVITATION_PREFIX } from '../../core/codes.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';

/** A host name and port to which friends can connect. */
export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Returns the invitation in an ssh login name, without checking that it is valid, or null for an ordinary name. */
export function invitationIn(user: string): string | null {
  return user.toLowerCase().startsWith(INVITATION_PREFIX) ? user.toLowerCase() : null;
}

/** Returns the invitation in pasted text, such as a link or an ssh line, or null if the text has none. */
export function invitationWithin(text: string): string | null {
  return new RegExp(`(?<=^|[\\s#])${INVITATION_PREFIX}\\w+`).exec(text.toLowerCase())?.[0] ?? null;
}

/** Returns the ssh command line that a friend pastes into their terminal to join a room. */
export function sshLine(invitation: string, { host, port }: Address): string {
  return `ssh -p ${port} ${invitation}@${host}`;
}

/** Returns the plain HTTP URL of an address, such as `http://192.168.1.20:8222`. */
export function httpUrlOf({ host, port }: Address): string {
  return `http://${host.includes(':') ? `[${host}]` : host.toLowerCase()}${port === 80 ? '' : `:${port}`}`;
}

/** Returns the link by which a friend joins in a browser. The secret is in the URL fragment, to stay out of logs. */
export function invitationLink(invitation: string, site: string): string {
  return `${site}/#${invitation}`;
}

/** Parses a host name or IP address with an optional port. Characters that are special to a shell are rejected. */
export function parseAddress(text: string): Result<Pick<Address, 'host'> & Partial<Address>> {
  const [, name, bracketed, digits] =
    /^(?:(\w[\w.-]{0,252})|\[([\da-f:]{2,39})\])(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const host = name ?? bracketed;
  const port = digits === undefined ? undefined : Number(digits);
  if (host === undefined || port === 0 || (port ?? 0) > 65_535)
    return refuse(`must be a name or an address, as in example.org or example.org:2222, not ${quote(text)}`);
  return ok(port === undefined ? { host } : { host, port });
}

/** Returns the origin of an HTTP or HTTPS URL that has only a host name and a port, or null for any other text. */
export function parseSite(text: string): string | null {
  const [, address = ''] = /^https?:\/\/([^/]+)\/?$/i.exec(text) ?? [];
  return parseAddress(address).ok && URL.canParse(text) ? new URL(text).origin : null;
}
