import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { ok, type Result, refuse } from '../../core/result.ts';
import { codeOf, describeFileError } from '../../storage/files/errors.ts';

/** How many consecutive ports a player's program tries when hosting a room, before it asks the OS for any free port. */
const PORTS_TO_TRY = 10;

const LISTEN_ERRORS: ReadonlyMap<string, string> = new Map([
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'the name is not known'],
  ['EAI_AGAIN', 'the name is not known'],
]);

/** A listening TCP socket and its port number. */
export interface Listener {
  readonly socket: Server;
  readonly port: number;
}

/** Listens on a port, or on any free port if given 0. If the port is busy, the error suggests `flag` to change it. */
export async function listen(host: string, port: number, flag: string = '--port'): Promise<Result<Listener>> {
  const socket = createServer({ noDelay: true }).listen(port, host);
  try {
    await once(socket, 'listening');
    const address = socket.address();
    return ok({ socket, port: typeof address === 'object' ? (address?.port ?? port) : port });
  } catch (error) {
    const cause =
      codeOf(error) === 'EADDRINUSE'
        ? `the port is already in use; choose another with ${flag}`
        : (LISTEN_ERRORS.get(codeOf(error)) ?? describeFileError(error));
    return refuse(`cannot listen on ${host} port ${port}: ${cause}`);
  }
}

/** Listens on the requested port, falling back to the next few ports and then to any free port. */
export async function listenWithFallback(host: string, first: number): Promise<Result<Listener>> {
  for (let port = first; port < Math.min(first + PORTS_TO_TRY, 65_536); port++) {
    const listener = await listen(host, port);
    if (listener.ok) return listener;
  }
  return listen(host, 0);
}
