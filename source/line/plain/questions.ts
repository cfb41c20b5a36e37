import type { Level, PlayerConfig } from '../../core/game/config.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { asSentence, parseWholeNumber, quote } from '../../core/text.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { checkName } from '../../match/players.ts';
import type { LineIo } from '../line-io.ts';

/** Asks the player which game to play. Returns null if they quit or the input ends. */
export async function askGame(io: LineIo): Promise<AnyGame | null> {
  await io.write(CATALOG.map(({ title, summary }, index) => `${index + 1}) ${title}. ${summary}`));
  const number = await askNumber(io, 'Which game?', 1, CATALOG.length);
  return number === null ? null : (CATALOG[number - 1] ?? null);
}

/** Asks for the number and names of the human players. Returns null if the player quits or the input ends. */
export async function askNames(io: LineIo, { seats }: AnyGame, bots: readonly Level[]): Promise<string[] | null> {
  const question = bots.length > 0 ? 'How many people?' : 'How many players?';
  const [min, max] = [Math.max(0, seats.min - bots.length), seats.max - bots.length];
  const count = min === max ? min : await askNumber(io, question, min, max);
  const people: PlayerConfig[] = [];
  while (count !== null && people.length < count) {
    const name = await ask(io, `Name of player ${people.length + 1}:`, (line) => checkName(line, people));
    if (name === null) return null;
    people.push({ name, bot: null });
  }
  return count === null ? null : people.map(({ name }) => name);
}

/** Splits an input line into its first word, in lower case, and the rest of the line as typed. */
export function splitKeyword(line: string): [word: string, subject: string] {
  const [, word = '', subject = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return [word.toLowerCase(), subject];
}

/** Reads the player's next line. Returns null if they type `quit` or the input ends. */
export async function readAnswer(io: LineIo): Promise<string | null> {
  const line = await io.read();
  return line === null || line.trim().toLowerCase() === 'quit' ? null : line;
}

/**
 * Reads a line of input in a game or a room. Returns null if the player types `quit` or `q`. Set-up questions accept
 * only `quit`, because there "Q" could be a player's name.
 */
export async function readGameInput(io: LineIo): Promise<string | null> {
  const line = await readAnswer(io);
  return line?.trim().toLowerCase() === 'q' ? null : line;
}

function askNumber(io: LineIo, question: string, min: number, max: number): Promise<number | null> {
  return ask(io, `${question} ${min}-${max}`, (line) => {
    const number = parseWholeNumber(line.trim());
    return number !== null && number >= min && number <= max
      ? ok(number)
      : refuse(`${quote(line.trim())} is not a number from ${min} to ${max}`);
  });
}

/** Repeats a question until `read` accepts the answer. Returns null if the player quits or the input ends. */
export async function ask<Answer>(
  io: LineIo,
  question: string | null,
  read: (line: string) => Result<Answer> | Promise<Result<Answer>>,
): Promise<Answer | null> {
  for (;;) {
    if (question !== null) await io.write([question]);
    const line = await readAnswer(io);
    if (line === null) return null;
    const answer = await read(line);
    if (answer.ok) return answer.value;
    await io.write([asSentence(answer.reason)]);
  }
}
