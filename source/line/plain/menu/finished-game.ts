import { runToEnd } from '../../../bots/task.ts';
import { at } from '../../../core/lists.ts';
import { wordsOf } from '../../../core/text.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { type History, logOf } from '../../../match/history.ts';
import { hasReview, listMoments, reviewOf, type Stage } from '../../../match/review.ts';
import { formatReview } from '../../review.ts';
import { type Choice, choose } from './choices.ts';
import type { MenuContext } from './context.ts';

/** A finished game, with the commands that start another game from it. */
export interface FinishedGame {
  readonly history: History;
  /** The command for a rematch, which only a game that has just ended has. */
  readonly rematch?: Command;
  secondTry(moveNumber: number): Command;
}

/** Offers a finished game's replay and review, until the player goes back. Returns true if another game has started. */
export async function lookBackAt(context: MenuContext, finished: FinishedGame): Promise<boolean> {
  const { client, dialog } = context;
  const { history, rematch } = finished;
  const replay = async (): Promise<null> => {
    await dialog.io.write(logOf(history.moves, null).flatMap((events) => events.map(({ text }) => text)));
    return null;
  };
  const items = [
    ...(rematch === undefined ? [] : [{ label: 'Play again', run: async () => rematch }]),
    ...(hasReview(history.game)
      ? [{ label: 'Review', value: 'where the game turned', run: () => review(context, finished) }]
      : []),
    { label: 'Replay', value: 'every move', run: replay },
  ];
  for (;;) {
    const item = await choose(dialog, { title: [], items, question: 'Type a number, back or quit.' });
    if (item === null) return false;
    const command = await item.run();
    if (command !== null && (await dialog.report(await sendAndWait(client, command)))) return true;
  }
}

/** Prints a game's review, and returns the command for a second try if the player asks for one. */
async function review({ dialog }: MenuContext, { history, secondTry }: FinishedGame): Promise<Command | null> {
  const done = runToEnd(reviewOf(history, () => undefined));
  await dialog.io.write(
    done.ok ? formatReview(history, done.value) : [`This game cannot be reviewed: ${done.reason}.`],
  );
  if (!done.ok || done.value.stages.length === 0) return null;
  if (!(await dialog.confirm('Try the game again from one of those moments, or from an earlier point?'))) return null;
  const { stages, lastTry } = done.value;
  const names = history.config.players.map(({ name }) => name);
  const items = listMoments(done.value, names).flatMap(({ when, text, from }) =>
    from > lastTry ? [] : { label: when, value: text, from },
  );
  const [first, last] = [at(stages, 0), at(stages, stages.length - 1)].map(({ when }) => when.toLowerCase());
  const moment = await choose<Choice & Pick<Stage, 'from'>>(dialog, {
    title: [],
    items,
    question: `Type a number, or ${first === last ? first : `any of ${first} to ${last}`} for its start, or back.`,
    unlisted: (line) => {
      const stage = stages.find(({ when }) => when.toLowerCase() === wordsOf(line).join(' '));
      return stage && { label: stage.when, from: stage.from };
    },
  });
  return moment && secondTry(moment.from);
}
