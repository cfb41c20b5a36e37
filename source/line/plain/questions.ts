import type { PlayerConfig } from '../../core/game/config.ts';
import type { BotId } from '../../core/game/rivals.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { asSentence, cleanText, parseWholeNumber, quote } from '../../core/text.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import { checkName } from '../../match/players.ts';
import type { LineIo } from '../line-io.ts';

const QUIT = /^\p{P}*(?:quit|exit|q)\p{P}*$/iu;
const HELP = /^(?:\p{P}*help\p{P}*|\?+)$/iu;
const BACK = /^\p{P}*(?:back|cancel|menu)\p{P}*$/iu;

/** The help for a question that asks for a player's name. */
export const NAME_HELP: readonly string[] = ['Type the name that the game should use, or quit to leave.'];

/** A series of questions in plain-text mode. `help`, `back` and `quit` work at each, and are never its answer. */
export class Dialog {
  /** Whether the player has quit or the input has ended. Every later question is then left at once, as with `back`. */
  hasQuit = false;

  constructor(readonly io: LineIo) {}

  /** Repeats a question until `read` accepts the answer. Returns null if the player goes back or quits. */
  async ask<Answer>(
    question: string | null,
    help: readonly string[],
    read: (line: string) => Result<Answer> | Promise<Result<Answer>>,
  ): Promise<Answer | null> {
    while (!this.hasQuit) {
      if (question !== null) await this.io.write([question]);
      const line = (await readLine(this.io))?.trim();
      this.hasQuit = line === undefined;
      if (line === undefined || BACK.test(cleanText(line))) break;
      const answer = isHelp(line) ? null : await read(line);
      if (answer?.ok) return answer.value;
      await this.io.write(answer === null ? help : [asSentence(answer.reason)]);
    }
    return null;
  }

  /** Asks a question that takes yes or no. Going back or quitting counts as no. */
  async confirm(question: string): Promise<boolean> {
    const answer = await this.ask(`${question} y or n`, ['Type y for yes, or n for no.'], (line) =>
      /^(?:y|yes|n|no)$/i.test(line) ? ok(/^y/i.test(line)) : refuse('type y or n'),
    );
    return answer === true;
  }

  /** Prints why a request was refused, if it was. Returns whether it succeeded. */
  async report(result: Result): Promise<boolean> {
    if (!result.ok) await this.io.write([asSentence(result.reason)]);
    return result.ok;
  }
}

/** Asks for the number and names of the human players. Returns null if the player quits or the input ends. */
export async function askNames(io: LineIo, seats: AnyGame['seats'], bots: readonly BotId[]): Promise<string[] | null> {
  const dialog = new Dialog(io);
  const question = bots.length > 0 ? 'How many people?' : 'How many players?';
  const [min, max] = [Math.max(0, seats.min - bots.length), seats.max - bots.length];
  const people: PlayerConfig[] = [];
  let count = min === max ? min : null;
  while (!dialog.hasQuit && people.length !== count) {
    if (count === null) count = await askCount(dialog, question, min, max);
    else {
      const name = await dialog.ask(`Name of player ${people.length + 1}:`, NAME_HELP, (line) =>
        checkName(line, people),
      );
      if (name !== null) people.push({ name, bot: null });
      // Going back asks the previous question again.
      else if (people.pop() === undefined && min < max) count = null;
    }
  }
  return dialog.hasQuit ? null : people.map(({ name }) => name);
}

/** Refuses a name that is really a request, such as `help`, or a number that was meant for a menu. */
export function checkTypedName(name: string): Result {
  if (parseWholeNumber(name.trim()) !== null) return refuse(`${quote(name.trim())} is a number, and cannot be a name`);
  return [QUIT, HELP, BACK].some((pattern) => pattern.test(cleanText(name)))
    ? refuse(`${quote(name.trim())} is a command, and cannot be a name`)
    : OK;
}

/** Gives the player a name that they have typed. */
export async function setOwnName(client: Client, name: string): Promise<Result> {
  const checked = checkTypedName(name);
  return checked.ok ? sendAndWait(client, { type: 'set-name', name }) : checked;
}

/** Splits an input line into its first word, in lower case, and the rest of the line as typed. */
export function splitKeyword(line: string): [word: string, subject: string] {
  const [, word = '', subject = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return [word.toLowerCase(), subject];
}

/** Returns whether an input line asks for help. */
export function isHelp(line: string): boolean {
  return HELP.test(cleanText(line));
}

/** Reads the player's next line. Returns null if they type `quit`, `exit` or `q`, or the input ends. */
export async function readLine(io: LineIo): Promise<string | null> {
  const line = await io.read();
  return line === null || QUIT.test(cleanText(line)) ? null : line;
}

function askCount(dialog: Dialog, question: string, min: number, max: number): Promise<number | null> {
  const help = ['Type how many people will play at this keyboard. To play against bots, quit and add --bots 2.'];
  return dialog.ask(`${question} ${min}-${max}`, help, (line) => {
    const number = parseWholeNumber(line);
    return number !== null && number >= min && number <= max
      ? ok(number)
      : refuse(`${quote(line)} is not a number from ${min} to ${max}`);
  });
}
