// Makes the README's pictures and its recording from the built program, and the manual's table of keys from the keymap.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Saves } from '../source/storage/saves/saves.ts';
import { Program, scratchFolder } from '../test/support/program.ts';
import { blunderedGame } from '../test/support/reviews.ts';
import setup from '../test/support/setup.js';
import { keyTable } from './key-table.ts';
import { cellsOf, pictureOf } from './picture.js';

const ENV = { COLORTERM: 'truecolor' };
const CLASSIC = 'monopoly --rules classic --players Amy --bots 3 --house-rules jackpot,dealt-deeds';
const RECORDING = { args: `${CLASSIC} --seed 6`, until: /Round 11.*❯ Roll the/s, columns: 120, rows: 30, ms: 20_000 };

/** How long the recording's player looks at a prompt. */
const THINKING_MS = 900;

/** Each game is played with Enter alone until its screen shows `until`. */
const SCENES = [
  { name: 'monopoly', args: `${CLASSIC} --seed 6`, until: /Round 16.*❯ Roll the/s, columns: 160, rows: 48 },
  { name: 'menu', args: '', until: /Buy, build, trade/ },
  { name: 'uno-stack', args: 'uno --seed 4821', until: /Stack of 4/ },
  {
    name: 'uno-classic',
    args: 'uno --rules classic --players Amy --bots 3 --house-rules stacking,jump-in --points 500 --seed 12',
    until: /Your turn\. [^.]+ (makes|turns).* [67] cards ·/s,
    columns: 120,
    rows: 30,
  },
];

async function playUntil({ args, until, columns, rows }) {
  const flags = ['--pace', 'instant', '--no-animation'];
  const program = new Program([...args.split(' ').filter(Boolean), ...flags], { columns, rows, env: ENV });
  if (args === '') await program.until(until);
  for (;;) {
    await program.until(() => program.shows('? help') && !program.shows(/Skip ahead|so you pass|Going through/));
    if (program.shows(until)) return program;
    // Enter would go on to another game, with a seed of its own.
    if (program.shows(/Game over|Go bankrupt/)) throw new Error(`${args} never showed ${until}`);
    await program.act('enter');
  }
}

/** Goes on with a game at the usual pace, and notes every screen that it shows. */
async function record({ ms, columns, rows, ...scene }) {
  const opening = await playUntil({ ...scene, columns, rows });
  await opening.stop();
  const program = new Program(['continue'], { columns, rows, env: ENV, home: opening.home });
  await program.until('? help');
  const started = performance.now();
  const screens = [];
  const note = () => {
    if (!program.terminal.modes.synchronizedOutputMode)
      screens.push({ time: performance.now() - started, cells: cellsOf(program.terminal) });
  };
  note();
  program.watchers.add(note);
  while (performance.now() - started < ms) {
    await sleep(50);
    const isAsked = program.shows('❯') && !program.shows('❯ Skip');
    if (isAsked && performance.now() - started - screens.at(-1).time > THINKING_MS)
      await program.act(...(program.shows('Look at the offer') ? ['down', 'enter'] : ['enter']));
  }
  program.watchers.delete(note);
  await program.stop();
  return pictureOf(screens, performance.now() - started + THINKING_MS);
}

/** The review of a game in which a person made one bad trade. */
function reviewScene() {
  const folder = scratchFolder();
  const { id } = new Saves(folder).startSaving(blunderedGame({ seed: '3' }));
  return { name: 'review', args: `review ${folder}/finished/${id}`, until: /Chance to win/ };
}

/** A table that has just been opened for friends. */
async function invitation() {
  const program = new Program([], { env: ENV });
  await program.pick('Play with friends');
  await program.until('What is your name?');
  program.press('Amy', 'enter');
  await program.pick('This machine only');
  await program.until(/Start the game.*▀/s);
  const picture = pictureOf([{ cells: cellsOf(program.terminal) }]);
  await program.stop();
  return picture;
}

process.on('exit', setup());
for (const { name, ...scene } of [...SCENES, reviewScene()]) {
  const program = await playUntil(scene);
  writeFileSync(`docs/${name}.svg`, pictureOf([{ cells: cellsOf(program.terminal) }]));
  await program.stop();
}
writeFileSync('docs/invitation.svg', await invitation());
writeFileSync('docs/recording.svg', await record(RECORDING));
writeFileSync(
  'docs/playing.md',
  readFileSync('docs/playing.md', 'utf8').replace(/^\| Keys \|.*\n(?:\|.*\n)*/m, keyTable()),
);
