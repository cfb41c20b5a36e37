import { KEYMAP, TERMINAL_KEYS } from '../source/tui/keymap.ts';

/** Formats the keymap that the screens use as Markdown, for the manual's list of keyboard shortcuts. */
export function keyTable(): string {
  const rows = [...Object.values(KEYMAP), ...TERMINAL_KEYS].map(
    ({ keys, about }) => `| ${keys.map((key) => `\`${key}\``).join(' ')} | ${about} |`,
  );
  return ['| Keys | What they do |', '|---|---|', ...rows, ''].join('\n');
}
