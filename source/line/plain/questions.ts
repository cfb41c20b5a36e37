import type { Level, PlayerConfig } from '../../core/game/config.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { asSentence, parseWholeNumber, quote } from '../../core/text.ts';
import { type AnyGame, CATALOG } from '../../games/catalog.ts';
import { checkName } from '../../match/players.ts';
import type { LineIo } from '../line-io.ts';

/** Asks which game to play. Null at the end of input. */
export async function askGame(io: LineIo): Promise<AnyGame | null> {
  await io.write(CATALOG.map(({ title, summary }, index) => `${index + 1}) ${title}. ${summary}`));
  const number = await askNumber(io, 'Which game?', 1, CATALOG.length);
  return number === null ? null : (CATALOG[number - 1] ?? null);
}

/** Asks for the people who will play beside some bots. Null at the end of input. */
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

/** A line's first word in lower case, and the rest as it was typed. */
export function splitCommand(line: string): [word: string, subject: string] {
  const [, word = '', subject = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return [word.toLowerCase(), subject];
}

/** A person's next line. Null at the end of input, or if they type `quit`. */
export async function readAnswer(io: LineIo): Promise<string | null> {
  const line = await io.read();
  return line === null || line.trim().toLowerCase() === 'quit' ? null : line;
}

/** A person's next line in a game or at a table, where `q` quits too, since it cannot be meant as a name. */
export async function readCommand(io: LineIo): Promise<string | null> {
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

/** Asks until a line is taken, with or without putting a question before each. Null at the end of input. */
export async function ask<Answer>(
  io: LineIo,
  question: string | null,
  read: (line: string) => Result<Answer>,
): Promise<Answer | null> {
  for (;;) {
    if (question !== null) await io.write([question]);
    const line = await readAnswer(io);
    if (line === null) return null;
    const answer = read(line);
    if (answer.ok) return answer.value;
    await io.write([asSentence(answer.reason)]);
  }
}
