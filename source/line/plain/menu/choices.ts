import { matchNames, pickOne } from '../../../core/names.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { parseWholeNumber, quote } from '../../../core/text.ts';
import type { Dialog } from '../questions.ts';

/** An item of a numbered list. `value` follows its label in the list, and `about` is kept for `help`. */
export interface Choice {
  readonly label: string;
  readonly value?: string;
  readonly about?: string;
}

/** A numbered list of items, and the question that follows it. */
export interface ChoiceList<Item extends Choice> {
  readonly title: readonly string[];
  readonly items: readonly Item[];
  readonly question?: string;
  /** The number of the first item, which is 1 unless given. */
  readonly firstNumber?: number;
  /** Whether the player has heard the items already, so that they are left to `help`. */
  readonly isFamiliar?: boolean;
  /** Returns the item that a line means by a name that is not listed, if any. */
  unlisted?(line: string): Item | undefined;
  /** The item that Enter alone chooses. */
  readonly preferred?: Item;
}

/** Prints a numbered list and asks for an item, by number or by name. Returns null if the player goes back or quits. */
export async function choose<Item extends Choice>(dialog: Dialog, list: ChoiceList<Item>): Promise<Item | null> {
  const { title, items, firstNumber = 1, question = 'Type a number, help or back.' } = list;
  if (dialog.hasQuit) return null;
  await dialog.io.write([...title, ...(list.isFamiliar ? [] : listChoices(items, firstNumber))]);
  return dialog.ask(question, explainChoices(items, firstNumber), (line) => {
    const item = line === '' ? list.preferred : list.unlisted?.(line);
    return item === undefined ? findChoice(items, line, firstNumber) : ok(item);
  });
}

/** Returns a numbered line for each item. */
export function listChoices(items: readonly Choice[], firstNumber: number = 1): string[] {
  return items.map(({ label, value }, index) => `${index + firstNumber}) ${label}${value ? `: ${value}` : ''}`);
}

/** Returns the help for a list, which says what each item is. */
export function explainChoices(items: readonly Choice[], firstNumber: number = 1): string[] {
  const explained = items.map(({ label, value, about }) => ({ label, value: about ?? value }));
  return [
    ...listChoices(explained, firstNumber),
    "Type an item's number or a word from its name. Back and quit work at every question.",
  ];
}

/** Finds the item that a line names, by its number or by words of its label. */
export function findChoice<Item extends Choice>(
  items: readonly Item[],
  line: string,
  firstNumber: number = 1,
): Result<Item> {
  const number = parseWholeNumber(line);
  const named = items.map((item) => ({ name: item.label, item }));
  const matches =
    number === null ? matchNames(named, line) : named.filter((_item, index) => index + firstNumber === number);
  const advice = `type a number from ${firstNumber} to ${items.length + firstNumber - 1}`;
  if (matches.length === 0) return refuse(line === '' ? advice : `${quote(line)} is not in the list: ${advice}`);
  const picked = pickOne(matches, line);
  return picked.ok ? ok(picked.value.item) : picked;
}
