import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, run } from '../support/piped.ts';
import { scratchFolder } from '../support/program.ts';

const SQUARES = readFileSync(new URL('../../assets/squares.txt', import.meta.url), 'utf8');

function withBoard(files) {
  const home = scratchFolder();
  mkdirSync(join(home, 'town'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, 'town', name), content);
  return { home };
}

const check = (files) => run(['board', 'check', 'town'], withBoard(files));

test.each(['quick', 'classic'])('init writes a %s board that check accepts', async (rules) => {
  const home = scratchFolder();
  expect((await run(['board', 'init', 'my/town', '--rules', rules], { home })).status).toBe(0);
  const { status, stdout } = await run(['board', 'check', 'my/town', '--rules', rules], { home });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Squares \(40\).* 39 Boardwalk: .* price \$400.*The board is fine/s);
});

test('init overwrites nothing, whatever its letter case', async () => {
  const { home } = withBoard({ 'Pieces.TXT': 'Cat\nDog\n' });
  expect((await run(['board', 'init', 'town'], { home })).stdout).toContain('Kept pieces.txt');
  expect(readdirSync(join(home, 'town')).sort()).toEqual(['Pieces.TXT', 'chance.txt', 'community.txt', 'squares.txt']);
  expect(readFileSync(join(home, 'town/Pieces.TXT'), 'utf8')).toBe('Cat\nDog\n');
  expectRefusal(await run(['board', 'init', 'town/chance.txt'], { home }), 'cannot write to town/chance.txt');
});

test('absent files are the standard ones, and a game uses the rest', async () => {
  const board = withBoard({ 'pieces.txt': '\ufeffCat\r\nDog' });
  const play = (players) => run(['monopoly', '--board', 'town', '--players', players, '--json'], board);
  const { view } = JSON.parse((await play('Amy,John')).stdout);
  expect([view.players.map(({ piece }) => piece).sort(), view.squares.length]).toEqual([['Cat', 'Dog'], 40]);
  expectRefusal(await play('Amy,John,Mia'), /pieces\.txt, line 2: expected a piece for each of 3 players/);
});

test('check lists every problem with its file and line', async () => {
  const { status, stdout, stderr } = await check({
    'squares.txt': SQUARES.replace('Purple,60.0,2.0', 'Purple,-60,2.0').replace('Income Tax,200.0', 'Income Tax'),
    'chance.txt': 'Advance to GO\nAdvance to Mayfair\n',
  });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.match(/\w+\.txt, line \d+(?=: expected)/g)).toEqual([
    'squares.txt, line 2',
    'squares.txt, line 5',
    'chance.txt, line 2',
  ]);
});

test.each([
  ['Latin-1', Buffer.from('Cat\r\nCaf\xe9\r\n', 'latin1'), 'pieces.txt, line 2: expected UTF-8'],
  ['UTF-16', Buffer.from('\ufeffCat\nDog\n', 'utf16le'), 'pieces.txt, line 1: expected UTF-8'],
  ['over 1 MB', 'Cat\nDog'.padEnd(2 ** 20 + 1, '\n'), 'pieces.txt: it is larger than 1 MB'],
])('a file that is %s is refused', async (_what, content, cause) => {
  expectRefusal(await check({ 'pieces.txt': content }), cause);
});

test('a file of exactly 1 MB is read', async () => {
  expect((await check({ 'pieces.txt': 'Cat\nDog'.padEnd(2 ** 20, '\n') })).stdout).toContain('Pieces (2)');
});
