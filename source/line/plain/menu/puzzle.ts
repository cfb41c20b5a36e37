import { ok, type Result } from '../../../core/result.ts';
import { wordsOf } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { describePlayouts, describeVerdict, titleOfPuzzle } from '../../../lobby/protocol/wording/puzzle-words.ts';
import { withGlyphs } from '../../../terminal/capabilities.ts';
import { currentPuzzle } from '../../game-client.ts';
import { type Choice, choose, findChoice, listChoices } from './choices.ts';
import type { MenuContext } from './context.ts';

/** Asks the open puzzle and any further ones, until the player goes back or plays a position on. */
export async function solvePuzzles(context: MenuContext): Promise<void> {
  const { client, dialog } = context;
  while (await solvePuzzle(context)) {
    const items: (Choice & { readonly command: Command })[] = [
      { label: 'Another puzzle', command: { type: 'read-archive', request: { page: 'puzzle', isDaily: false } } },
      { label: 'Play on from here', command: { type: 'play-puzzle' } },
    ];
    const next = await choose(dialog, { title: [], items, question: 'Type a number, back or quit.' });
    const isDone = next !== null && (await dialog.report(await sendAndWait(client, next.command)));
    if (!isDone || client.snapshot().room !== null) return;
  }
}

/** Prints a puzzle's position and question, and then the verdict. Returns false if the player leaves it unanswered. */
async function solvePuzzle({ client, dialog, options }: MenuContext): Promise<boolean> {
  const asked = currentPuzzle(client);
  const { snapshot, question, choices } = asked;
  const { view, players, toAct } = snapshot;
  const { requests, board } = gameById(snapshot.gameId).text.plain;
  const query = (line: string): string[] | undefined => {
    const [word, ...rest] = wordsOf(line);
    if (word === 'board') return board?.whole(view);
    return requests.find(({ usage }) => usage.split(' ')[0] === word)?.answer(view, rest.join(' '));
  };
  const items = choices.map(({ move, label, notes }) => ({ move, label, value: notes.join(', ') }));
  const queries = ['board', ...requests.map(({ usage }) => usage)].join(', ');
  await dialog.io.write([
    `${titleOfPuzzle(asked)}. You are ${players[toAct ?? 0]?.name}.`,
    ...(query('status') ?? []),
    ...players.flatMap(({ name }) => query(`deeds ${name}`) ?? []),
    question,
    ...listChoices(items),
  ]);
  for (;;) {
    const answer = await dialog.ask(
      'Type a number, help or back.',
      [question, ...listChoices(items), `To look around first: ${queries}.`],
      (line): Result<string[] | (typeof items)[number]> => {
        const known = query(line) ?? items.find(({ move }) => move === wordsOf(line).join(' '));
        return known === undefined ? findChoice(items, line) : ok(known);
      },
    );
    if (answer === null) return false;
    if (Array.isArray(answer)) await dialog.io.write(answer);
    else if (await dialog.report(await sendAndWait(client, { type: 'answer-puzzle', move: answer.move }))) break;
  }
  const { verdict } = currentPuzzle(client);
  if (verdict === null) return false;
  await dialog.io.write([
    describeVerdict(asked, verdict),
    ...verdict.reasons,
    describePlayouts(asked, verdict),
    ...(verdict.share === null ? [] : [withGlyphs(verdict.share, options.glyphs)]),
  ]);
  return true;
}
