import { KEYMAP, TERMINAL_KEYS } from '../source/tui/keymap.ts';

/** The manual's table of keys, in Markdown, from the keymap that the screens use. */
export function keyTable(): string {
  const rows = [...Object.values(KEYMAP), ...TERMINAL_KEYS].map(
    ({ keys, about }) => `| ${keys.map((key) => `\`${key}\``).join(' ')} | ${about} |`,
  );
  return ['| Keys | What they do |', '|---|---|', ...rows, ''].join('\n');
}
