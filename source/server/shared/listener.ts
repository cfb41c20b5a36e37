import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { ok, type Result, refuse } from '../../core/result.ts';
import { codeOf, describeFileError } from '../../storage/files/errors.ts';

/** How many ports from the wanted one on are tried at home, before the system is asked for any. */
const PORTS_TO_TRY = 10;

const LISTEN_ERRORS: ReadonlyMap<string, string> = new Map([
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'the name is not known'],
  ['EAI_AGAIN', 'the name is not known'],
]);

/** An open port. */
export interface Listener {
  readonly socket: Server;
  readonly port: number;
}

/** Opens a port, or with 0 any that is free. If it is busy, the refusal names the flag that chooses another. */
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

/** Opens a port, or else one of the next few, or else any. */
export async function listenWithFallback(host: string, first: number): Promise<Result<Listener>> {
  for (let port = first; port < Math.min(first + PORTS_TO_TRY, 65_536); port++) {
    const listener = await listen(host, port);
    if (listener.ok) return listener;
  }
  return listen(host, 0);
}
