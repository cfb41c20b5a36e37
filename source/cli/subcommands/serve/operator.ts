import { ok, type Result } from '../../../core/result.ts';
import { formatCount, formatList, quote, sanitize } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import { ban, describeBan, unban } from '../../../lobby/operator/banning.ts';
import { closeRoom, type ServerStatus, serverStatusOf } from '../../../lobby/operator/operator.ts';
import { askServer, CONTROL_ACTIONS, type ControlRequest } from '../../../server/control-socket.ts';
import type { Server } from '../../../server/start-server.ts';
import type { CommandLine } from '../../arguments/command-line.ts';
import { orUsageError, UsageError } from '../../errors.ts';

/** Runs `serve status`, `close`, `ban` or `unban`: sends the request to the running server, and prints its reply. */
export async function sendOperatorRequest(
  { args: [word = '', subject = ''], flags }: CommandLine,
  folder: string,
): Promise<void> {
  const action = CONTROL_ACTIONS.find((name) => name === word);
  if (action === undefined)
    throw new UsageError(`serve takes ${formatList(CONTROL_ACTIONS, 'or')}, not ${quote(word)}`);
  const misplaced = [...flags.keys()].find((flag) => flag !== 'json' || action !== 'status');
  if (misplaced !== undefined) throw new UsageError(`--${misplaced} does not go with serve ${action}`);
  if (action === 'status' && subject !== '') throw new UsageError(`unexpected argument ${quote(subject)}`);
  if (action !== 'status' && subject === '')
    throw new UsageError(
      `serve ${action} needs ${action === 'close' ? "a table's code" : 'a name'}; serve status lists them`,
    );
  const answer = await askServer(folder, { action, subject, json: flags.has('json') });
  if (!answer.ok) throw new Error(answer.reason);
  process.stdout.write(`${orUsageError(answer.value).split('\n').map(sanitize).join('\n')}\n`);
}

/** Carries out an operator's request, such as `status` or `ban`, inside the server, and returns the text to print. */
export function handleOperatorRequest(
  { lobby, bans, port, webPort }: Pick<Server, 'lobby' | 'bans' | 'port' | 'webPort'>,
  { action, subject, json }: ControlRequest,
): Result<string> {
  if (action === 'close') return closeRoom(lobby, subject);
  if (action !== 'status') return (action === 'ban' ? ban : unban)(lobby, bans, subject);
  const status = { port, webPort, ...serverStatusOf(lobby) };
  return ok(json ? JSON.stringify(status) : formatStatus(status));
}

function formatStatus({
  port,
  webPort,
  tables,
  connections,
  bans,
}: ServerStatus & Pick<Server, 'port' | 'webPort'>): string {
  const section = (title: string, rows: readonly string[]): string[] =>
    rows.length === 0 ? [] : ['', title, ...rows.map((row) => `  ${row}`)];
  return [
    `Port ${port}${webPort === null ? '' : `, and ${webPort} for browsers`}: ${formatCount(connections.length, 'connection')} and ${formatCount(tables.length, 'table')}.`,
    ...section(
      'Tables',
      tables.map(({ id, code, game, state, isPrivate, seats }) => {
        const names = seats.map(({ name, status }) => (status === 'here' ? name : `${name} (${status})`));
        return `${code}  ${gameById(game).title}, ${isPrivate ? 'private, ' : ''}${state}: ${names.join(', ')}. In the log: ${id}`;
      }),
    ),
    ...section(
      'Connections',
      connections.map(
        ({ name, address, key, table }) => `${table ?? 'lobby'}  ${name}, from ${address}, ${key ?? 'no key'}`,
      ),
    ),
    ...section('Bans', bans.map(describeBan)),
  ].join('\n');
}
