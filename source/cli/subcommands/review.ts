import { runToEnd } from '../../bots/task.ts';
import { formatReview, reviewAsJson } from '../../line/review.ts';
import { hasReview, reviewOf } from '../../match/review.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import { orUsageError, UsageError } from '../errors.ts';
import { LocalFrontEnd } from '../front-ends/local-front-end.tsx';
import { showProgress } from '../output.ts';

/** Runs the `review` subcommand on a save, a journal file, or the latest finished game that can be reviewed. */
export function review(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, (front) => {
    const { saves } = front.lobby;
    const named = commandLine.args[0] ?? saves.readAll('finished').find(({ saved }) => hasReview(saved.game))?.id;
    if (named === undefined)
      throw new UsageError('there is no finished game of classic Monopoly, or of Uno with opponents, to review');
    const history = orUsageError(saves.findHistory(named));
    if (front.kind === 'screen' && hasReview(history.game)) return front.show({ to: 'review', history, source: named });

    const done = runToEnd(reviewOf(history, (percent) => showProgress(`Reviewing the game: ${percent}%`)));
    showProgress('');
    if (!done.ok) throw new UsageError(`this game cannot be reviewed: ${done.reason}`);
    const lines =
      front.kind === 'json' ? [JSON.stringify(reviewAsJson(done.value))] : formatReview(history, done.value);
    return front.io.write(lines);
  });
}
