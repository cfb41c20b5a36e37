import { askPuzzleInJson } from '../../line/json/json-puzzle.ts';
import { playGames } from '../../line/plain/menu/main-menu.ts';
import { solvePuzzles } from '../../line/plain/menu/puzzle.ts';
import { sendAndWait } from '../../lobby/protocol/client.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import { seedOf } from '../arguments/game-flags.ts';
import { UsageError, warn } from '../errors.ts';
import { LocalFrontEnd } from '../front-ends/local-front-end.tsx';

/** Runs the `puzzle` subcommand, which asks today's Monopoly puzzle or one for practice. */
export function puzzle(commandLine: CommandLine): Promise<void> {
  const [isDaily, seed] = [commandLine.flags.has('daily'), seedOf(commandLine)];
  if (isDaily && seed !== undefined) throw new UsageError('--daily cannot be used with --seed');
  return LocalFrontEnd.use(commandLine, async (front) => {
    const { client, lobby } = front.lobby;
    const opened = await sendAndWait(client, { type: 'read-archive', request: { page: 'puzzle', isDaily, seed } });
    if (!opened.ok) throw new Error(opened.reason);
    if (front.kind === 'screen') await front.show();
    else if (front.kind === 'json') await askPuzzleInJson(client, front.io);
    else
      await front.showPlain(async (context) => {
        await solvePuzzles(context);
        if (client.snapshot().room !== null) await playGames(context);
      });
    const { problem } = lobby.options.records;
    if (problem !== null) warn(problem);
  });
}
