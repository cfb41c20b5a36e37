import { INVITATION_PREFIX } from '../../core/codes.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';

/** Where friends can connect. */
export interface Address {
  readonly host: string;
  readonly port: number;
}

/** The invitation that a login name is meant to be, right or wrong, or null if it is just a name. */
export function invitationIn(user: string): string | null {
  return user.toLowerCase().startsWith(INVITATION_PREFIX) ? user.toLowerCase() : null;
}

/** The line that a friend pastes into their terminal. */
export function sshLine(invitation: string, { host, port }: Address): string {
  return `ssh -p ${port} ${invitation}@${host}`;
}

/** The site that plain HTTP has at an address, as in `http://192.168.1.20:8222`. */
export function webSite({ host, port }: Address): string {
  return `http://${host.includes(':') ? `[${host}]` : host.toLowerCase()}${port === 80 ? '' : `:${port}`}`;
}

/** The link that a friend opens in a browser. Browsers keep what follows `#` out of their requests, and so out of logs. */
export function invitationLink(invitation: string, site: string): string {
  return `${site}/#${invitation}`;
}

/** Reads a host's name or address, and any port after it. It takes nothing that a friend's shell could act on. */
export function parseAddress(text: string): Result<Pick<Address, 'host'> & Partial<Address>> {
  const [, name, bracketed, digits] =
    /^(?:(\w[\w.-]{0,252})|\[([\da-f:]{2,39})\])(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const host = name ?? bracketed;
  const port = digits === undefined ? undefined : Number(digits);
  if (host === undefined || port === 0 || (port ?? 0) > 65_535)
    return refuse(`must be a name or an address, as in example.org or example.org:2222, not ${quote(text)}`);
  return ok(port === undefined ? { host } : { host, port });
}
