import type { Input, Key, KeyName } from '../../terminal/input/keys.ts';

/** The keys that type no character, by the browser's name for them. */
const NAMES: ReadonlyMap<string, KeyName> = new Map([
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Home', 'Home'],
  ['End', 'End'],
  ['PageUp', 'PgUp'],
  ['PageDown', 'PgDn'],
  ['Enter', 'Enter'],
  ['Tab', 'Tab'],
  ['Backspace', 'Backspace'],
  ['Delete', 'Delete'],
  ['Escape', 'Esc'],
]);

/** A terminal's bytes for the keys that ink-select-input, which reads nothing but bytes, has to see. */
const SEQUENCES: Partial<Record<KeyName, string>> = { '↑': '\x1b[A', '↓': '\x1b[B' };

/** Returns the press of a key that types no character. */
export function namedKey(name: KeyName): Key {
  return { kind: 'key', name, sequence: SEQUENCES[name] ?? '' };
}

/** Returns the key that an event stands for, or null if it is the browser's own shortcut or part of a composition. */
export function keyOf({ key, ctrlKey, altKey, metaKey, isComposing, keyCode }: KeyboardEvent): Key | null {
  const name = NAMES.get(key);
  // Windows reports AltGr as Ctrl+Alt. Safari marks the first and last keys of a composition only by the code 229.
  if (metaKey || (ctrlKey && !altKey) || isComposing || keyCode === 229) return null;
  if (name !== undefined) return altKey ? null : namedKey(name);
  // Alt with a letter is the browser's shortcut. On a Mac, Option makes another character of it.
  if (altKey && !ctrlKey && /^[a-z\d]$/i.test(key)) return null;
  return [...key].length === 1 ? { kind: 'text', text: key } : null;
}

/**
 * Passes on the text that reaches a hidden box without a key of its own: a paste, an accented letter, or the result
 * of an input method.
 */
export function listenForText(box: HTMLInputElement, send: (input: Input) => void): void {
  const flush = (): void => {
    if (box.value !== '') send({ kind: 'paste', text: box.value });
    box.value = '';
  };
  box.addEventListener('input', (event) => event instanceof InputEvent && !event.isComposing && flush());
  box.addEventListener('compositionend', flush);
}
