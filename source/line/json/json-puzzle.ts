import { at } from '../../core/lists.ts';
import { wordsOf } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import { describeVerdict, lossOf } from '../../lobby/protocol/wording/puzzle-words.ts';
import { invalidMove } from '../../match/history.ts';
import { currentPuzzle, parseMoveLine } from '../game-client.ts';
import type { LineIo } from '../line-io.ts';

/** Asks the open puzzle in a JSON line, and answers each line that is read: with an error, or last with the verdict. */
export async function askPuzzleInJson(client: Client, io: LineIo): Promise<void> {
  const { snapshot, question, choices, daily } = currentPuzzle(client);
  const write = (line: object): Promise<void> => io.write([JSON.stringify(line)]);
  await write({
    toAct: snapshot.toAct,
    view: gameById(snapshot.gameId).codec.toJsonView(snapshot.view),
    question,
    choices: choices.map(({ move }) => move),
    labels: choices.map(({ label }) => label),
    daily: daily ?? undefined,
  });
  for (let line = await io.read(); line !== null; line = await io.read()) {
    const move = parseMoveLine(line);
    const answer =
      move.ok && (await sendAndWait(client, { type: 'answer-puzzle', move: wordsOf(move.value).join(' ') }));
    const puzzle = currentPuzzle(client);
    const { verdict } = puzzle;
    if (verdict !== null)
      return write({
        best: at(choices, verdict.best).move,
        loss: lossOf(verdict),
        text: [describeVerdict(puzzle, verdict), ...verdict.reasons].join(' '),
        chances: verdict.chances,
        share: verdict.share ?? undefined,
      });
    await write({ error: answer ? invalidMove(answer.reason ?? '').reason : move.reason });
  }
}
