import { printRecords, readRecords, recordsAsJson } from '../../line/records.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import { orUsageError, warn } from '../errors.ts';
import { LocalFrontEnd } from '../front-ends/local-front-end.tsx';

/** Runs the `records` subcommand, which shows the records of everyone on this machine. */
export function records(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, async (front) => {
    const { client } = front.lobby;
    if (front.kind === 'plain') return printRecords(client, front.io);
    const page = orUsageError(await readRecords(client));
    if (front.kind === 'screen') return front.show();
    if (page.problem !== null) warn(page.problem);
    return front.io.write([JSON.stringify(recordsAsJson(page))]);
  });
}
