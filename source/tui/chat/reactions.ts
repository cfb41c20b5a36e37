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

/** The words of the reaction that a key stands for. Any other text is given back as it is. */
export function reactionOf(text: string): string {
  return Object.entries(REACTIONS).find(([name]) => name === text)?.[1] ?? text;
}
