// Makes the README's pictures from the built program, and the manual's table of keys from the keymap.
import { readFileSync, writeFileSync } from 'node:fs';
import { Program } from '../test/support/program.ts';
import setup from '../test/support/setup.ts';
import { keyTable } from './key-table.ts';
import { pictureOf } from './picture.js';

/** Each game is played with Enter alone until its screen shows `until`. */
const SCENES = [
  {
    name: 'monopoly-quick',
    args: 'monopoly --players Amy --bots 2 --score worth --seed 11',
    until: /Round [6-9].*❯ Buy/s,
  },
  { name: 'uno-stack', args: 'uno --seed 4821', until: /Stack of 4/ },
  {
    name: 'monopoly-classic',
    args: 'monopoly --rules classic --players Amy --bots 4 --seed 3',
    until: /Round 1[4-9].*❯ Roll the/s,
    columns: 160,
    rows: 48,
  },
  {
    name: 'uno-classic',
    args: 'uno --rules classic --players Amy --bots 5 --seed 10',
    until: /[45] cards +Your turn.*Play [RYGB]/s,
  },
];

process.on('exit', setup());
for (const { name, args, until, ...size } of SCENES) {
  const program = new Program([...args.split(' '), '--pace', 'instant', '--no-animation'], {
    ...size,
    env: { COLORTERM: 'truecolor' },
  });
  try {
    for (;;) {
      await program.until(() => program.shows('? help') && !program.shows('Skip ahead'));
      if (program.shows(until)) break;
      // Enter would go on to another game, with a seed of its own.
      if (program.shows('Game over.')) throw new Error(`The game for ${name} never showed ${until}`);
      await program.act('enter');
    }
    writeFileSync(`docs/${name}.svg`, pictureOf(program.terminal));
  } finally {
    await program.stop();
  }
}
writeFileSync(
  'docs/playing.md',
  readFileSync('docs/playing.md', 'utf8').replace(/^\| Keys \|.*\n(?:\|.*\n)*/m, keyTable()),
);
