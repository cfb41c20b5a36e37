import { expect, test } from 'vitest';
import { launch, pressAndRead } from './playing.ts';

const QUICKLY = ['--seed', '1', '--pace', 'instant', '--no-animation'];
const MOST_MOVES = 400;

/** Presses Enter on whatever is offered until the end screen, and agrees to go bankrupt. */
async function playOut(program) {
  for (let move = 0; !program.shows('Play again'); move++) {
    if (move > MOST_MOVES) throw new Error(`The game did not end:\n${program.text}`);
    await program.until(() => !program.shows('so you pass'));
    await pressAndRead(program, ...(program.shows('Go bankrupt?') ? ['down', 'enter'] : ['enter']));
  }
}

test.each([
  ['Uno Stack', 'uno', /You win!/, 'Drawn 0'],
  [
    'quick Monopoly',
    'monopoly --players Amy,John --rounds 5',
    /wins![\s\S]*1\. \w+ +\$[\s\S]*2\. \w+ +\$/,
    'Round 1 of 5',
  ],
  ['classic Monopoly', 'monopoly --rules classic --players Amy,John --rounds 5', /wins![\s\S]*2\. \w+/, 'Round 1 of 5'],
  ['classic Uno', 'uno --rules classic --players Amy --bots easy', /wins?![\s\S]*2\. \w+/, 'Your turn'],
])('%s is played by keys to its end screen, and again', async (_name, call, result, opening) => {
  const program = await launch([...call.split(' '), ...QUICKLY]);
  await playOut(program);
  expect(program.text).toContain('Game over.');
  expect(program.text).toMatch(result);
  expect(program.text).toContain('❯ Play again');
  expect(await pressAndRead(program, 'enter')).toContain(opening);
});

test('a newcomer gives a name once, and then starts a short classic game with one key', async () => {
  const first = await launch(['--pace', 'instant']);
  expect(await pressAndRead(first, 'enter')).toContain('What is your name?');
  expect(await pressAndRead(first, 'Zoë', 'enter')).toMatch(/Round 1 of 40.*Zoë.*Worth.*40 rounds left/s);
  await first.stop();

  const second = await launch(['--pace', 'instant'], { home: first.home });
  const board = await pressAndRead(second, 'enter');
  for (const text of ['Round 1 of 40', 'Zoë', 'Mags', 'Hazel']) expect(board).toContain(text);
  await pressAndRead(second, 'q', 'end', 'enter');
  await second.choose('Monopoly');
  await second.until('Ways to play');
  await second.choose('Official');
  await second.until(/Zoë, a person.*Rounds +no limit.*House rules +none/s);
  expect(await pressAndRead(second, 'q')).toContain('❯ Monopoly');
});

test('a name that is refused can be mended, and one that is left out is not asked for again', async () => {
  const program = await launch();
  expect(await pressAndRead(program, 'enter', 'x'.repeat(17), 'enter')).toContain('is too long');
  expect(await pressAndRead(program, ...Array(17).fill('backspace'), 'enter')).toMatch(/Round 1 of 40.*Player 1/s);
  expect(await pressAndRead(program, 'q', 'end', 'enter', 'enter')).toMatch(/Round 1 of 40.*Player 1/s);
});
