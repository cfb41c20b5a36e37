import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { createConnection, createServer, type Server as SocketServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import { codeOf, describeFileError } from '../storage/files/errors.ts';
import { parseJson } from '../storage/files/files.ts';

const SOCKET_NAME = 'control.sock';
const TIMEOUT_MS = 10_000;

/** The operations that an operator can request from a running server. */
export const CONTROL_ACTIONS = ['status', 'close', 'ban', 'unban'] as const;

const Request = v.object({ action: v.picklist(CONTROL_ACTIONS), subject: v.string(), json: v.boolean() });

const Answer = v.variant('ok', [
  v.object({ ok: v.literal(true), value: v.string() }),
  v.object({ ok: v.literal(false), reason: v.string() }),
]);

/** A request from an operator to a running server. */
export type ControlRequest = v.InferOutput<typeof Request>;

/**
 * Opens the socket for operator requests to the server in a data folder. Only the user running the server can write to
 * it. The caller must hold the folder's lock. The folder becomes the working directory of the process.
 */
export async function openControlSocket(
  folder: string,
  answer: (request: ControlRequest) => Result<string>,
): Promise<Result<SocketServer>> {
  const server = createServer((socket) => {
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    // A request ends with a line break, because a named pipe cannot be closed in one direction only.
    createInterface({ input: socket })
      .on('error', () => socket.destroy())
      .once('line', (line) => {
        const request = readMessage(Request, line);
        socket.end(JSON.stringify(request.ok ? answer(request.value) : refuse('the server did not understand that')));
      });
  });
  try {
    process.chdir(folder);
    rmSync(SOCKET_NAME, { force: true });
    // The umask makes the socket private from its creation, whereas `chmod` would leave it briefly open to others.
    const mask = process.umask(0o177);
    server.listen(socketPath());
    process.umask(mask);
    await once(server, 'listening');
    return ok(server);
  } catch (error) {
    return refuse(`cannot open the control socket in ${folder}: ${describeFileError(error)}`);
  }
}

/**
 * Sends an operator's request to the server that runs in a folder. The outer result fails if the server cannot be
 * reached, and the inner result is the server's answer.
 */
export async function askServer(folder: string, request: ControlRequest): Promise<Result<Result<string>>> {
  try {
    process.chdir(folder);
    const socket = createConnection({ path: socketPath(), signal: AbortSignal.timeout(TIMEOUT_MS) });
    socket.write(`${JSON.stringify(request)}\n`);
    const answer = readMessage(Answer, await text(socket));
    return answer.ok ? answer : refuse(`the server in ${folder} gave no answer`);
  } catch (error) {
    const code = codeOf(error);
    if (['ENOENT', 'ECONNREFUSED'].includes(code)) return refuse(`no server is running in ${folder}`);
    return refuse(
      `cannot reach the server in ${folder}: ${code === 'ABORT_ERR' ? 'it does not answer' : describeFileError(error)}`,
    );
  }
}

/**
 * Returns the path of the working directory's control socket. A Unix socket's is relative, because its length is
 * limited to about 100 bytes. Windows has named pipes instead, which other users may open only for reading.
 */
function socketPath(): string {
  if (process.platform !== 'win32') return SOCKET_NAME;
  return `\\\\.\\pipe\\stack-games-tui-${createHash('sha256').update(realpathSync.native('.')).digest('hex')}`;
}

function readMessage<Output>(schema: v.GenericSchema<unknown, Output>, message: string): Result<Output> {
  const json = parseJson(message);
  return json.ok ? validate(schema, json.value) : json;
}
