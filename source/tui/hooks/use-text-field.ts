import { createContext, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../core/lists.ts';
import type { Result } from '../../core/result.ts';
import { parseWholeNumber, sanitize } from '../../core/text.ts';
import { graphemesOf } from '../../core/width.ts';
import type { KeyName } from '../../terminal/input/keys.ts';
import { useInputEvents } from './use-keys.ts';
import { useResettingState } from './use-resetting-state.ts';
import { useStableHandler } from './use-stable-handler.ts';
import { useViewport } from './use-viewport.ts';

const STEPS: ReadonlyMap<KeyName, number> = new Map([
  ['↑', 10],
  ['↓', -10],
  ['PgUp', 100],
  ['PgDn', -100],
]);

/** A request for the player to type a value into a text field. */
export interface Question {
  /** Identifies what a text field asks for, so that a screen such as a menu knows which of its rows is being edited. */
  readonly id: string;
  readonly initial: string;
  /** The maximum length of the answer, in UTF-16 code units. */
  readonly maxLength: number;
  /** Whether the answer is a number. The arrows then step the number, and typing replaces a prefilled amount. */
  readonly isAmount?: boolean;
  /** Whether a click elsewhere gives the text as the answer, as suits a value that can still be changed. */
  readonly isKeptOnLeaving?: boolean;
  /** Whether a phone's keyboard stays down until the field is tapped, because there is something to read first. */
  readonly waitsForTap?: boolean;
  /** Called with the text when the player presses Enter. A refusal in `reply` keeps the field open, with its reason. */
  answer(text: string, reply: (result: Result) => void): void;
}

/** A one-line text field that a screen can open for any question. */
export interface TextField {
  /** The question that the text field is open for, or null if the field is closed. */
  readonly question: Question | null;
  /** The error message for the text field's last rejected input, if any. */
  readonly problem?: string;
  /** The field's text before the cursor. `after` holds the rest. */
  readonly before: string;
  readonly after: string;
  /** Whether the next digit typed replaces the field's whole text. */
  readonly isReplacing: boolean;
  /** Whether the field is open and receives input. */
  readonly isFocused: boolean;
  /** Whether the text was last changed by a native text box. */
  readonly isEcho: boolean;
  /** Does what a key would do in the open field. */
  press(key: KeyName): void;
  /** Closes the field for a click elsewhere, and then carries out the click. A refused answer keeps the field open. */
  leave(click: () => void): void;
  /** Opens a text field to ask a question. `typed` is the character that opened it, if that also starts the answer. */
  ask(question: Question, typed?: string): void;
}

/**
 * Provides what a click must go through while a text field has frozen the screen, or null if clicks are ignored. The
 * function closes the field, and then carries out the click.
 */
export const LeaveFieldContext = createContext<TextField['leave'] | null>(null);

interface Editing {
  readonly question: Question;
  readonly before: string;
  readonly after: string;
  readonly isReplacing?: boolean;
  readonly isEcho?: boolean;
  readonly problem?: string;
}

/**
 * Returns a text field, which starts open if given a `first` question, and resets when `resetKey` changes. An open
 * field handles every key, so pass it to `Screen`, which then disables its own key bindings.
 */
export function useTextField(resetKey?: unknown, first: Question | null = null): TextField {
  const initial = first && { question: first, before: first.initial, after: '' };
  const [editing, setEditing] = useResettingState<Editing | null>(resetKey, initial);

  const { isActive } = useViewport();
  const pendingClick = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    const click = editing === null ? pendingClick.current : null;
    if (click === null) return;
    pendingClick.current = null;
    click();
  });

  const submit = (open: Editing): void =>
    open.question.answer(open.before + open.after, ({ ok, reason }) => {
      if (!ok) pendingClick.current = null;
      setEditing(ok ? null : { ...open, isReplacing: open.question.isAmount, problem: reason });
    });
  const press = (key: KeyName): void => {
    if (editing === null || key === 'Esc') setEditing(null);
    else if (key === 'Enter') submit(editing);
    else setEditing(edit(editing, key));
  };
  const leave = useStableHandler((click: () => void) => {
    pendingClick.current = click;
    if (editing?.question.isKeptOnLeaving && editing.before + editing.after !== editing.question.initial)
      submit(editing);
    else setEditing(null);
  });
  useInputEvents((input) => {
    if (editing === null) return;
    if (input.kind === 'paste') setEditing(insert(editing, input.text.trim()));
    if (input.kind === 'text') setEditing(insert(editing, input.text));
    if (input.kind === 'edit') setEditing({ ...insert(edit(editing, 'Ctrl+U'), input.text), isEcho: true });
    if (input.kind === 'key') press(input.name);
  });

  return {
    question: editing?.question ?? null,
    problem: editing?.problem,
    before: editing?.before ?? '',
    after: editing?.after ?? '',
    isReplacing: editing?.isReplacing === true,
    isFocused: isActive && editing !== null,
    isEcho: editing?.isEcho === true,
    press,
    leave,
    ask: (question, typed) =>
      setEditing({
        question,
        before: typed ?? question.initial,
        after: '',
        isReplacing: question.isAmount && typed === undefined,
      }),
  };
}

function insert(editing: Editing, typed: string): Editing {
  const { question } = editing;
  const text = sanitize(typed);
  if (text === '') return editing;
  const { before, after } = editing.isReplacing ? { before: '', after: '' } : editing;
  const space = question.maxLength - before.length - after.length;
  const problem = text.length > space ? `at most ${question.maxLength} characters fit here` : undefined;
  return { question, before: before + sanitize(text.slice(0, Math.max(0, space))), after, problem };
}

function edit(editing: Editing, key: KeyName): Editing {
  const { question, before, after } = editing;
  const last = graphemesOf(before).at(-1) ?? '';
  const next = graphemesOf(after)[0] ?? '';
  const shorter = before.slice(0, before.length - last.length);
  const edited = (head: string, tail: string): Editing => ({ question, before: head, after: tail });
  switch (key) {
    case 'Backspace':
      return edited(shorter, after);
    case 'Ctrl+U':
      return edited('', '');
    case 'Delete':
      return edited(before, after.slice(next.length));
    case '←':
      return edited(shorter, last + after);
    case '→':
      return edited(before + next, after.slice(next.length));
    case 'Home':
      return edited('', before + after);
    case 'End':
      return edited(before + after, '');
    default: {
      const step = question.isAmount ? STEPS.get(key) : undefined;
      if (step === undefined) return editing;
      const amount = clamp((parseWholeNumber(before + after) ?? 0) + step, 0, 10 ** question.maxLength - 1);
      return { ...edited(String(amount), ''), isReplacing: true };
    }
  }
}
