// Generates the README's screenshots and animation from the built program, and the manual's list of keyboard shortcuts.

import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { READING_MS } from '../source/core/exposure.ts';
import { at } from '../source/core/lists.ts';
import { Saves } from '../source/storage/saves/saves.ts';
import { Program, scratchFolder } from '../test/support/program.ts';
import { blunderedGame } from '../test/support/reviews.ts';
import setup from '../test/support/setup.js';
import { keyTable } from './key-table.ts';
import { cellsOf, pictureOf, type RecordedFrame } from './picture.ts';

/** A screen to capture for the README. The program runs with `args`, and Enter is pressed until `until` matches. */
interface Scene {
  readonly args: string;
  /** The entry of the main menu to choose first, which asks for a name. */
  readonly entry?: string;
  readonly until: RegExp;
  readonly columns?: number;
  readonly rows?: number;
}

const ENV = { COLORTERM: 'truecolor' };
const CLASSIC = 'monopoly --rules classic --players Amy --bots mags,vix,rusty --house-rules jackpot,dealt-deeds';

/** A scene of the README's animation, which is played for `ms` milliseconds with `keys`, and after those with Enter. */
interface AnimatedScene extends Scene {
  readonly ms: number;
  readonly keys: readonly string[];
}

/** The keys that offer Vix $90 for States Avenue, and then accept the counter-offer. */
const HAGGLING = ['t', 'tab', 'tab', 's', '90', 'enter', 'enter', 'left', 'enter'];

const RECORDING: readonly AnimatedScene[] = [
  { args: `${CLASSIC} --seed 6`, until: /Round 11.*❯ Roll the/s, ms: 18_000, keys: HAGGLING },
  {
    args: 'uno --rules flip --players Amy --bots vix,pip,bruno --seed f3',
    until: /Dark side.*Your turn/s,
    ms: 12_000,
    keys: [],
  },
].map((scene) => ({ ...scene, columns: 120, rows: 30 }));

/** How long the simulated player in the README's animation waits before answering a prompt. */
const THINKING_MS = 900;

const SCENES = [
  { name: 'monopoly', args: `${CLASSIC} --seed 6`, until: /Round 16.*❯ Roll the/s, columns: 160, rows: 48 },
  { name: 'menu', args: '', until: /Buy, build, trade/ },
  { name: 'tour', args: '', entry: 'The Tour', until: /of 60 stars/ },
  { name: 'puzzle', args: 'puzzle --seed 1', until: /Choose:/, columns: 120, rows: 30 },
  { name: 'uno-stack', args: 'uno --seed 4821', until: /Stack of 4/ },
  {
    name: 'uno-classic',
    args: 'uno --rules classic --players Amy --bots 3 --house-rules stacking,jump-in --points 500 --seed 12',
    until: /Your turn\. [^.]+ (makes|turns).* [67] cards ·/s,
    columns: 120,
    rows: 30,
  },
  {
    name: 'uno-flip',
    args: 'uno --rules flip --players Amy --bots 2 --seed f3',
    until: /Dark side.*Your turn\. Play/s,
    columns: 120,
    rows: 30,
  },
];

async function playUntil({ args, entry, until, columns, rows }: Scene): Promise<Program> {
  const flags = ['--pace', 'instant', '--no-animation'];
  const program = new Program([...args.split(' ').filter(Boolean), ...flags], { columns, rows, env: ENV });
  if (entry !== undefined) {
    await program.pick(entry);
    await program.until('What is your name?');
    program.press('Amy', 'enter');
  }
  if (args === '') await program.until(until);
  for (;;) {
    await program.until(() => program.shows('? help') && !program.shows(/Skip ahead|so you pass|Going through/));
    if (program.shows(until)) return program;
    // At the end of a game, Enter would start another with a random seed, so the screenshot would not be reproducible.
    if (program.shows(/Game over|Go bankrupt/)) throw new Error(`${args} never showed ${until}`);
    const coversHand = program.shows(/❯ (Next hand|Play on)/);
    await program.act('enter');
    // Uno ignores an Enter that quickly follows the one that uncovered the hand.
    if (coversHand) await sleep(READING_MS);
  }
}

/** Plays a game up to a scene, then continues it at normal speed, and returns every frame. */
async function record(scene: AnimatedScene): Promise<RecordedFrame[]> {
  const { columns, rows } = scene;
  const opening = await playUntil(scene);
  await opening.stop();
  const program = new Program(['continue'], { columns, rows, env: ENV, home: opening.home });
  await program.until('? help');
  const started = performance.now();
  const keys = [...scene.keys];
  const frames: RecordedFrame[] = [];
  const note = () => {
    if (!program.terminal.modes.synchronizedOutputMode)
      frames.push({ time: performance.now() - started, cells: cellsOf(program.terminal) });
  };
  note();
  program.watchers.add(note);
  while (performance.now() - started < scene.ms) {
    await sleep(50);
    const isAsked = keys.length > 0 || (program.shows('❯') && !program.shows('❯ Skip'));
    if (isAsked && performance.now() - started - at(frames, frames.length - 1).time > THINKING_MS)
      await program.act(keys.shift() ?? 'enter');
  }
  program.watchers.delete(note);
  await program.stop();
  return frames;
}

/** Records some scenes one after another, as an animated SVG image. */
async function recordAnimation(scenes: readonly AnimatedScene[]): Promise<string> {
  const frames: RecordedFrame[] = [];
  let duration = 0;
  for (const scene of scenes) {
    for (const { time, cells } of await record(scene)) frames.push({ time: duration + time, cells });
    duration += scene.ms + THINKING_MS;
  }
  return pictureOf(at(frames, 0).cells, frames.slice(1), duration);
}

/** Saves a Monopoly game in which a person made one bad trade, and returns the scene that shows the game's review. */
function reviewScene(): Scene & { name: string } {
  const folder = scratchFolder();
  const { id } = new Saves(folder).startSaving(blunderedGame({ seed: '3' }));
  return { name: 'review', args: `review ${folder}/finished/${id}`, until: /Chance to win/ };
}

/** Returns an SVG screenshot of a room that has just been opened for friends to join. */
async function invitation(): Promise<string> {
  const program = new Program([], { env: ENV });
  await program.pick('Play with friends');
  await program.until('What is your name?');
  program.press('Amy', 'enter');
  await program.pick('This machine only');
  await program.until(/Start the game.*▀/s);
  const picture = pictureOf(cellsOf(program.terminal));
  await program.stop();
  return picture;
}

process.on('exit', setup());
for (const { name, ...scene } of [...SCENES, reviewScene()]) {
  const program = await playUntil(scene);
  writeFileSync(`docs/${name}.svg`, pictureOf(cellsOf(program.terminal)));
  await program.stop();
}
writeFileSync('docs/invitation.svg', await invitation());
writeFileSync('docs/recording.svg', await recordAnimation(RECORDING));
writeFileSync(
  'docs/playing.md',
  readFileSync('docs/playing.md', 'utf8').replace(/^\| Keys \|.*\n(?:\|.*\n)*/m, keyTable()),
);
