import type { KEYMAP } from '../keymap.ts';

/** The chat message that each quick-reaction key sends. */
export const REACTIONS: Readonly<Record<(typeof KEYMAP.react.keys)[number], string>> = {
  ')': ':-)',
  '(': ':-(',
  '!': 'Wow!',
  '*': 'Well played!',
  g: 'Good game!',
  z: 'Zzz',
};

/** Returns the chat message for a quick-reaction key, such as "Wow!" for `!`. Any other text is returned unchanged. */
export function expandReaction(text: string): string {
  return Object.entries(REACTIONS).find(([name]) => name === text)?.[1] ?? text;
}
