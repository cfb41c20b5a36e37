import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { type Address, parseAddress, parseSite } from './invitation.ts';

/** The relay that is used unless the settings name another. It needs no account. */
export const PUBLIC_RELAY = 'localhost.run';

const SSH_PORT = 22;

/** The words of the setting that names a relay. */
export const RELAY_SETTING = {
  label: 'Relay',
  about:
    'The server that "Anywhere" uses. For sish, type example.org:2222. ' +
    'For sshd, type a login and a link, as in me@example.org https://example.org.',
} as const;

/** An ssh server that passes friends' connections on to this machine. */
export interface Relay extends Address {
  /** The login name, or null if the relay takes any. */
  readonly user: string | null;
  /** The origin at which a plain sshd offers the page, or null for a relay that announces a name of its own. */
  readonly site: string | null;
}

/** Parses the setting that names a relay, which is `[USER@]HOST[:PORT] [LINK]`, or empty for the public relay. */
export function parseRelay(setting: string): Result<Relay> {
  const [login = '', link, ...rest] = (setting.trim() || PUBLIC_RELAY).split(/\s+/);
  const [, user = null, server = login] = /^(\w[\w.-]*)@(.*)$/.exec(login) ?? [];
  const address = parseAddress(server);
  if (!address.ok) return refuse(`the relay ${address.reason}`);
  const relay = { user, host: address.value.host.toLowerCase(), port: address.value.port ?? SSH_PORT };
  if (link === undefined) return ok({ ...relay, site: null });
  const site = rest.length === 0 ? parseSite(link) : null;
  if (site === null)
    return refuse(`the relay's link must be like https://example.org, not ${quote([link, ...rest].join(' '))}`);
  return user === null ? refuse(`an sshd needs a login name, as in me@${server}`) : ok({ ...relay, site });
}

/** Returns the question that a host must answer before a relay is contacted, and what a yes means. */
export function relayQuestion({ host }: Relay): { readonly question: string; readonly detail: string } {
  return {
    question: `Open the table through ${host}?`,
    detail: `${host} carries the traffic: it sees who connects, and could replace the page to spy on your friends or play as them.`,
  };
}
