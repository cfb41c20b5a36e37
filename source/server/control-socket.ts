import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createConnection, createServer, type Server as SocketServer } from 'node:net';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import { codeOf, describeFileError } from '../storage/files/errors.ts';
import { parseJson } from '../storage/files/files.ts';

/** The control socket's file name. Both ends `chdir` to its folder, as socket paths are limited to about 100 bytes. */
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
 * Opens a Unix socket in the server's data folder for operator requests. Only the user running the server can access
 * it. The caller must hold the folder's lock. The folder becomes the working directory of the process.
 */
export async function openControlSocket(
  folder: string,
  answer: (request: ControlRequest) => Result<string>,
): Promise<Result<SocketServer>> {
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const chunks: Buffer[] = [];
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy()).on('error', () => socket.destroy());
    socket.on('data', (chunk) => chunks.push(chunk));
    socket.on('end', () => {
      const request = readMessage(Request, Buffer.concat(chunks).toString());
      socket.end(JSON.stringify(request.ok ? answer(request.value) : refuse('the server did not understand that')));
    });
  });
  try {
    process.chdir(folder);
    rmSync(SOCKET_NAME, { force: true });
    // The umask makes the socket private from its creation, whereas `chmod` would leave it briefly open to others.
    const mask = process.umask(0o177);
    server.listen(SOCKET_NAME);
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
    const socket = createConnection({ path: SOCKET_NAME, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = readMessage(Answer, await text(socket.end(JSON.stringify(request))));
    return answer.ok ? answer : refuse(`the server in ${folder} gave no answer`);
  } catch (error) {
    const code = codeOf(error);
    if (['ENOENT', 'ECONNREFUSED'].includes(code)) return refuse(`no server is running in ${folder}`);
    return refuse(
      `cannot reach the server in ${folder}: ${code === 'ABORT_ERR' ? 'it does not answer' : describeFileError(error)}`,
    );
  }
}

function readMessage<Output>(schema: v.GenericSchema<unknown, Output>, message: string): Result<Output> {
  const json = parseJson(message);
  return json.ok ? validate(schema, json.value) : json;
}
