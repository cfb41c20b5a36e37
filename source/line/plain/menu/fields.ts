import { OK, ok, type Result, refuse } from '../../../core/result.ts';
import { formatList, quote } from '../../../core/text.ts';
import type { Dialog } from '../questions.ts';
import { type Choice, explainChoices, findChoice, listChoices } from './choices.ts';

/** A value that the player can change, such as a setting or a game's option. `about` says what may be typed. */
export interface Field extends Choice {
  readonly value: string;
  readonly about: string;
  set(text: string): Result | Promise<Result>;
}

/** The most words in a field's label. */
const LABEL_WORDS = 4;

/** The field that a line names, and the new value if the line goes on to give one. */
interface Edit {
  readonly field: Field;
  readonly text: string;
}

/**
 * Lists some fields, and changes them until the player presses Enter alone. A line names a field, as in `rounds`, and
 * may add its new value, as in `rounds 30`. Returns false if the player goes back or quits instead.
 */
export async function editFields(
  dialog: Dialog,
  title: string,
  question: string,
  fieldsNow: () => Field[],
): Promise<boolean> {
  await dialog.io.write([title, ...listChoices(fieldsNow())]);
  for (;;) {
    const fields = fieldsNow();
    const help = explainChoices(fields.map(({ label, value, about }) => ({ label, about: `${value}. ${about}` })));
    const edit = await dialog.ask<Edit | 'done'>(question, help, (line) =>
      line === '' || /^(?:start|done)$/i.test(line) ? ok('done') : readEdit(fields, line),
    );
    if (edit === null || edit === 'done') return edit === 'done';
    const { field, text } = edit;
    const valueHelp = `You are changing ${quote(field.label)}. Type the new value alone, or back to leave it as it is.`;
    if (text !== '') await dialog.report(await field.set(text));
    else
      await dialog.ask(`${field.about} Enter keeps ${field.value}.`, [valueHelp], (line) =>
        line === '' ? OK : field.set(line),
      );
    // One change can bring others, as when bots make way for people.
    const changed = fieldsNow().filter(
      ({ label, value }) => value !== fields.find((old) => old.label === label)?.value,
    );
    await dialog.io.write(changed.map(({ label, value }) => `${label}: ${value}.`));
  }
}

/** Returns a field that takes one of a few words. */
export function wordField<Word extends string>(
  { label, about }: Pick<Field, 'label' | 'about'>,
  words: readonly Word[],
  value: Word,
  set: (word: Word) => Result | Promise<Result>,
): Field {
  const choices = formatList(words, 'or');
  return {
    label,
    value,
    about: `${about} Type ${choices}.`,
    set: (text) => {
      const word = words.find((one) => one === text.toLowerCase());
      return word === undefined ? refuse(`type ${choices}, not ${quote(text)}`) : set(word);
    },
  };
}

/** Splits a line into the longest start that names a field, and the rest. */
function readEdit(fields: readonly Field[], line: string): Result<Edit> {
  const words = line.split(/\s+/);
  const edits = Array.from({ length: Math.min(LABEL_WORDS, words.length) }, (_none, place): Result<Edit> => {
    const field = findChoice(fields, words.slice(0, place + 1).join(' '));
    return field.ok ? ok({ field: field.value, text: words.slice(place + 1).join(' ') }) : field;
  });
  // Only a whole word of a label extends it, or else the value in `name n` or `board ./` would be taken for the label.
  const isLabel = (edit: Result<Edit>, place: number): boolean =>
    edit.ok &&
    (place === 0 ||
      edit.value.field.label
        .toLowerCase()
        .split(' ')
        .includes(words[place]?.toLowerCase() ?? ''));
  return edits.findLast(isLabel) ?? edits[0] ?? refuse('name what to change');
}
