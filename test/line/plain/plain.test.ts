import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { READING_MS } from '../../../source/core/exposure.ts';
import { printed } from '../../support/piped.ts';
import { Program } from '../../support/program.ts';
import { skipWithoutUnixTerminal } from '../../support/systems.ts';

test('Uno lists the hand from 1, draws on 0, explains a refusal and stops at quit', async () => {
  const text = await printed('uno --seed a', ['1', '0', 'quit', '0']);
  expect(text).toMatch(/^ +1\) Yellow 5$/m);
  expect(text).toMatch(/^Invalid move: .+/m);
  expect(text.match(/Drawn so far: \d/g).map((line) => line.at(-1))).toEqual(['0', '1']);
});

test('help, hint, undo and redo work at a prompt', async () => {
  const text = await printed('uno --seed a', ['undo', 'help', 'hint', '0', 'undo', 'redo']);
  expect(text).toMatch(/There is nothing to undo\..*The deck is endless.*The last move is undone\./s);
  expect(text.match(/Drawn so far: \d/g).map((line) => line.at(-1))).toEqual([...'0101']);
});

test('Monopoly prints the board each turn, takes y and n, and ends with the standings', async () => {
  const answers = Array(4).fill(['', 'y', '', 'n']).flat();
  const call = 'monopoly --players Amy,John --rounds 2 --seed a';
  const [text, brief] = [await printed(call, answers), await printed(`${call} --no-board`, answers)];
  expect(text.match(/^ 39 Boardwalk/gm)).toHaveLength(4);
  expect(brief).not.toMatch(/^ 39 Boardwalk/m);
  expect(brief).toMatch(/bought.*Game over\.\n1\. \w+: \$[\d,]+\n[12]\. \w+: \$[\d,]+\n$/s);
});

test('a finished Uno Stack is compared with par', async () => {
  expect(await printed('uno --bots hard --seed a', [])).toMatch(/Game over\.\n.*\nPar is \d+: a perfect game\.\n$/);
});

test('the names are asked for, again after a wrong answer', async () => {
  const text = await printed('monopoly', ['6', '2', 'help', 'Amie', 'back', 'A\x1bmy', 'amy', '', 'John']);
  expect(text).toMatch(/"6" is not a number from 2 to 5.*Type the name.*Two players are called.*cannot be empty/s);
  expect(text).toMatch(/Amy, you have \$1,500/);
});

test('quit also ends the questions', async () => {
  expect(await printed('monopoly', ['2', 'Amy', 'quit'])).toMatch(/Name of player 2:\n$/);
});

test('a game of bots alone asks nothing', async () => {
  expect(await printed('monopoly --bots 5 --rounds 1', [])).toMatch(/^Quick Monopoly\..*Game over/s);
});

test('at a terminal a hand is covered between people, and quit leaves it covered', async () => {
  skipWithoutUnixTerminal();
  const program = new Program(['uno', '--rules', 'classic', '--players', 'Amy,John', '--seed', 'a'], {
    env: { TERM: 'dumb' },
  });
  onTestFinished(() => program.stop());
  await program.until('Hand over to John');
  await sleep(READING_MS + 50);
  program.press('enter');
  await program.until('Type 0 to draw');
  program.press('4', 'enter');
  await program.until('Hand over to Amy, then press Enter.');
  expect(program.text.trim()).toBe('Hand over to Amy, then press Enter.');
  program.press('quit', 'enter');
  expect((await program.exited).exitCode).toBe(0);
  expect(program.raw).not.toContain('Amy to play');
  expect(program.raw).not.toContain('\x1b');
});

test('Uno answers hand, status, score and log without asking again, and plays a card by name', async () => {
  const call = 'uno --rules classic --players Amy,John,Mia,Omar --seed night1 --house-rules jump-in';
  const text = await printed(call, ['hand', 'STATUS', 'score', 'log', 'log x', 'green 7', 'Wild Draw Four blue']);
  expect(text).toMatch(
    /^You hold 7 cards: Red 8, .*\nYou can play .*\nAmy to play\..*\nYou hold 7 cards, and the draw pile has 79\. Play goes clockwise\.\nHouse rules: Jumping in\.\n1\. Amy: 7 cards left\n(1\. .*\n){3}.*\nOmar dealt hand 1.*\nThe log takes a number.*\nInvalid move: you hold no Green 7\.$/m,
  );
  expect(text).toContain('House rule, Jumping in: Anyone may');
  expect(text).toContain('Amy played Wild Draw Four and named Blue.');
});

test('after a draw that does not fit, the prompt offers only to pass', async () => {
  const text = await printed('uno --rules classic --players Amy --bots 3 --seed night1', ['2', '0']);
  expect(text).toMatch(/\nYou drew Red Reverse, which does not fit\. Press Enter to pass\.\n$/);
});

test('without the board, Monopoly says what has changed', async () => {
  const text = await printed('monopoly --players Amy,John --seed 1 --no-board', ['', '', 'y']);
  expect(text).toContain('Round 1 of 10. Amy has $1,500, on GO. John has $1,500, on GO.\n');
  expect(text).toMatch(
    /^Round \d of 10\. (\w+) has \$1,\d+, down \$\d+, on ([^.]+)\.\nChanged: \2 \(Light Blue\): \1, rent \$\d+\.\n/m,
  );
});

test('after a typo, help or a false catch, Uno repeats only its question', async () => {
  const text = await printed('uno --rules classic --players Amy --bots 2 --seed u1', ['fly', 'help', 'catch']);
  expect([text.match(/^Amy to play/gm).length, text.match(/^Type 0 to draw/gm).length]).toEqual([1, 4]);
});

test('a hand that was just taken is read before the chance to jump in', async () => {
  const call = 'uno --rules classic --players Amy --bots 2 --house-rules jump-in,seven-zero --seed u1';
  expect(await printed(call, ['green 7', 'bolt', 'fly'])).toMatch(
    /with Bolt\.\nYou hold 9 cards: .*\nYou also hold a Green 7.*\n.*not a move: type jump.*\nYou also hold/,
  );
});

test('the daily deal gives its date and par at the start, and with the score', async () => {
  const text = await printed('uno --daily', ['score']);
  expect(text.match(/^This is the daily deal of \d{4}-\d\d-\d\d\. Par is \d\.$/gm)).toHaveLength(2);
});

test('a request that fits several players answers for each', async () => {
  const text = await printed('monopoly --players Mary-Ann,Mary-Lou,Al', ['deeds mary']);
  expect(text).toMatch(/Mary-Ann has .* 0 deeds\.\nMary-Lou has .* 0 deeds\.\n$/);
});
