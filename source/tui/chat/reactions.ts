import type { KEYMAP } from '../keymap.ts';

/** What each key of the quick reactions says. */
export const REACTIONS: Readonly<Record<(typeof KEYMAP.react.keys)[number], string>> = {
  ')': ':-)',
  '(': ':-(',
  '!': 'Wow!',
  '*': 'Well played!',
  g: 'Good game!',
  z: 'Zzz',
};

/** The words of the reaction that a key stands for. */
export function reactionOf(key: string): string {
  return Object.entries(REACTIONS).find(([name]) => name === key)?.[1] ?? '';
}
