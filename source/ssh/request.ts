/** What a client's command asks for. */
export interface SshRequest {
  readonly room: { readonly code: string; readonly watch: boolean } | null;
  readonly ascii: boolean;
  readonly color: boolean;
  readonly mouse: boolean;
  readonly animation: boolean;
}

/** The answer to any other command. */
export const ONLY_THE_GAME =
  'This server only plays games. It takes: [join CODE | watch CODE] [ascii] [no-color] [no-mouse] [no-animation]';

const SWITCHES = ['ascii', 'no-color', 'no-mouse', 'no-animation'];

/** Reads a client's command, which may be empty. Null if it is anything but a way into the game. */
export function parseRequest(command: string): SshRequest | null {
  // The dashes are optional, because ssh would take them for its own.
  const words = command
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/^--/, ''))
    .filter((word) => word !== '');
  const [verb, code, extra] = words.filter((word) => !SWITCHES.includes(word));
  if (verb !== undefined && (!['join', 'watch'].includes(verb) || code === undefined || extra !== undefined))
    return null;
  return {
    room: code === undefined ? null : { code, watch: verb === 'watch' },
    ascii: words.includes('ascii'),
    color: !words.includes('no-color'),
    mouse: !words.includes('no-mouse'),
    animation: !words.includes('no-animation'),
  };
}
