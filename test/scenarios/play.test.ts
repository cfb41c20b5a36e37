import { expect, test } from 'vitest';
import { launch, pressAndRead } from './playing.ts';

const QUICKLY = ['--seed', '1', '--pace', 'instant', '--no-animation'];
const MOST_MOVES = 400;

/** Presses Enter on whatever is offered until the end screen, and agrees to go bankrupt. */
async function playOut(program) {
  for (let move = 0; !program.shows('Play again'); move++) {
    if (move > MOST_MOVES) throw new Error(`The game did not end:\n${program.text}`);
    await pressAndRead(program, ...(program.shows('Go bankrupt?') ? ['down', 'enter'] : ['enter']));
  }
}

test.each([
  ['Uno Stack', 'uno', /You win!/, 'Played 0 · Drawn 0'],
  [
    'quick Monopoly',
    'monopoly --players Amy,John --rounds 5',
    /wins![\s\S]*1\. \w+ +\$[\s\S]*2\. \w+ +\$/,
    'Round 1 of 5',
  ],
  ['classic Monopoly', 'monopoly --rules classic --players Amy,John --rounds 5', /wins![\s\S]*2\. \w+/, 'Round 1 of 5'],
  ['classic Uno', 'uno --rules classic --players Amy,John', /wins![\s\S]*2\. \w+/, 'Pass the keyboard'],
])('%s is played by keys to its end screen, and again', async (_name, call, result, opening) => {
  const program = await launch([...call.split(' '), ...QUICKLY]);
  await playOut(program);
  expect(program.text).toContain('Game over.');
  expect(program.text).toMatch(result);
  expect(program.text).toContain('❯ Play again');
  expect(await pressAndRead(program, 'enter')).toContain(opening);
});

test('a newcomer starts a game against bots with one key', async () => {
  const program = await launch(['--pace', 'instant']);
  program.press('enter');
  await program.until('❯ Roll the dice');
  expect(program.text).toContain('Most cash wins');
});
