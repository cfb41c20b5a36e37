import { stripVTControlCharacters } from 'node:util';
import { type Address, parseAddress, parseSite } from '../../lobby/protocol/invitation.ts';

/** The most characters that are read of a line. */
const MAX_LINE_LENGTH = 1000;

/** The lines in which localhost.run and sish name a tunnel. Their greetings have other links, which must not match. */
const SITE_LINE = /(?:tunneled with tls termination,|^HTTPS?:) (\S+)/;
const TCP_LINE = /^TCP: (\S+)$/;

/** Where a relay accepts friends: the page's origin, and the address for ssh. Each is null if there is none. */
export interface Endpoints {
  readonly site: string | null;
  readonly address: Address | null;
}

/** Reads a tunnel's endpoints from the text that a relay prints. Nothing else of that text is kept. */
export class Announcements implements Endpoints {
  site: string | null = null;
  address: Address | null = null;

  /** Returns a function that takes in one of the relay's output streams, piece by piece. */
  newReader(): (chunk: Buffer) => void {
    let unfinished = '';
    return (chunk) => {
      const lines = `${unfinished}${chunk}`.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH));
      unfinished = lines.pop() ?? '';
      for (const line of lines) this.readLine(stripVTControlCharacters(line).trim());
    };
  }

  private readLine(line: string): void {
    const site = parseSite(SITE_LINE.exec(line)?.[1] ?? '');
    // sish announces a tunnel under both protocols, and HTTPS is preferred.
    if (site?.startsWith('https:') || (site !== null && !this.site?.startsWith('https:'))) this.site = site;
    const address = parseAddress(TCP_LINE.exec(line)?.[1] ?? '');
    if (address.ok && address.value.port) this.address = { host: address.value.host, port: address.value.port };
  }
}
