import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../source/core/lists.ts';
import { environment, scratchFolder } from '../test/support/program.ts';

/** The only address that the benchmarks listen on or connect to. */
export const LOOPBACK = '127.0.0.1';

/** A `serve` process under test. */
export interface RunningServer {
  readonly pid: number;
  readonly port: number;
  readonly webPort: number;
}

/** Starts `serve` with an empty data folder, passes it to a function, and kills it afterwards. */
export async function withServer(
  command: readonly string[],
  work: (server: RunningServer) => Promise<void>,
): Promise<void> {
  const server = spawn(at(command, 0), [...command.slice(1), 'serve', '--port', '0', '--web', '0'], {
    env: environment(scratchFolder()),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    let greeting = '';
    for await (const line of createInterface(server.stdout)) {
      greeting += line;
      if (line.startsWith('In a browser')) break;
    }
    server.stdout.resume();
    const [, port, webPort] = /-p (\d+).*:(\d+)\/$/.exec(greeting) ?? [];
    if (server.pid === undefined || webPort === undefined) throw new Error('The server did not start');
    await work({ pid: server.pid, port: Number(port), webPort: Number(webPort) });
  } finally {
    server.kill('SIGKILL');
  }
}

/** Has each client act once a second, spread evenly over the second, and returns the times that `act` measured. */
export async function timeEachSecond<Client>(
  clients: readonly Client[],
  seconds: number,
  act: (client: Client) => Promise<number>,
): Promise<number[]> {
  const began = performance.now();
  const times: number[] = [];
  await Promise.all(
    clients.map(async (client, place) => {
      for (const second of range(seconds)) {
        await sleep(Math.max(0, began + 1000 * (second + place / clients.length) - performance.now()));
        times.push(await act(client));
      }
    }),
  );
  return times;
}
