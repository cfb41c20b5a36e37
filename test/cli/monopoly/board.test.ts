import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MILL_TOWN, sheet } from '../../support/monopoly-boards.ts';
import { expectRefusal, run } from '../../support/piped.ts';
import { Program, scratchFolder } from '../../support/program.ts';
import { skipWithoutUnixTerminal } from '../../support/systems.ts';

const SQUARES = readFileSync(new URL('../../../assets/squares.txt', import.meta.url), 'utf8');

function withBoard(files) {
  const home = scratchFolder();
  mkdirSync(join(home, 'town'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, 'town', name), content);
  return { home };
}

const check = (files) => run(['board', 'check', 'town'], withBoard(files));

test.each([
  ['quick', [], /39 Boardwalk: .* price \$400/],
  ['classic', [], /39 Boardwalk: .* price \$400/],
  ['quick', ['--from', 'london'], /39 Mayfair: .* price £400/],
  ['classic', ['--from', 'London'], /nearest station at double rent/],
])('init writes a %s board %j that check accepts without remark', async (rules, from, line) => {
  const home = scratchFolder();
  expect((await run(['board', 'init', 'my/town', '--rules', rules, ...from], { home })).status).toBe(0);
  const { status, stdout, stderr } = await run(['board', 'check', 'my/town', '--rules', rules], { home });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Squares \(40\).*The board is fine/s);
  expect(stdout).toMatch(line);
});

test('under the classic rules, a quick deck that is a mere copy or cannot be read is passed over', async () => {
  const { home } = withBoard({ 'community.txt': Buffer.from('Caf\xe9, pay 5', 'latin1') });
  await run(['board', 'init', 'town'], { home });
  const { status, stderr } = await run(['board', 'check', 'town', '--rules', 'classic'], { home });
  expect([status, stderr.match(/town.\w+\.txt/g)]).toEqual([0, [join('town', 'community.txt')]]);
});

test('London is built in, but a folder of that name wins', async () => {
  const home = scratchFolder();
  const play = async () => {
    const { stdout, stderr } = await run(['monopoly', '--board', 'london', '--players', 'A,B', '--json'], { home });
    const { view } = JSON.parse(stdout);
    return [view.currency, view.squares[39].name, stderr];
  };
  expect(await play()).toEqual(['£', 'Mayfair', '']);
  await run(['board', 'init', 'london'], { home });
  expect(await play()).toEqual(['$', 'Boardwalk', '']);
  expectRefusal(await run(['board', 'init', 'x', '--from', 'paris']), '--from must be standard or london');
  expectRefusal(await run(['monopoly', '--board', 'paris']), 'The built-in boards are standard and London');
});

test('any file may end in .csv, and one that looks meant for the board but is not read is mentioned', async () => {
  const { stdout, stderr } = await check({
    'Squares.CSV': sheet(MILL_TOWN),
    'pieces.csv': 'Cat\nDog',
    'edition.csv': 'title;Mill Town',
    'chance.txt': 'Pay 5',
    ...Object.fromEntries(
      ['chance.csv', 'community.txt.txt', 'cards.xlsx', 'README.txt', '~$cards.xlsx', 'map.png'].map((name) => [
        name,
        'x',
      ]),
    ),
  });
  expect(stdout).toMatch(/Squares \(12\).*Pieces \(2\).*Mill Town: /s);
  expect(stderr.match(/\S+(?= is not read)/g)).toEqual(
    ['cards.xlsx', 'chance.csv', 'community.txt.txt'].map((name) => join('town', name)),
  );
  expectRefusal(await check({ 'board.csv': 'x' }), 'if board.csv lists the squares, save it as squares.csv');
  expectRefusal(await check({ 'squares.json': '[]' }), 'JSON is not read, but "board init" writes a sheet to fill in');
});

test('the start of a game names the squares that do nothing, and the cards that were left out', async () => {
  const board = withBoard({ 'squares.csv': sheet(MILL_TOWN.with(7, [1, 'Parc gratuit']).with(12, [1, 'Chance'])) });
  const { status, stderr } = await run(['monopoly', '--board', 'town', '--players', 'A,B', '--json'], board);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /the standard chance.txt: 2 cards are left out.*\n.*Nothing happens on Parc gratuit\. To give it a role/,
  );
});

test.each([
  [80, /Strand +Chance.*£1,500 to start.*Mayfair +£400.*The board is fine/s],
  [50, /The ring is drawn in a window of 60 columns/],
])('on a terminal of %i columns, check draws the ring if it fits', async (columns, drawn) => {
  skipWithoutUnixTerminal();
  const program = new Program(['board', 'check', 'london'], { columns });
  await program.exited;
  expect(program.text).toMatch(drawn);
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

test.each(['~/boards/town', '~\\town'])('init and check agree on %s, which no shell has expanded', async (folder) => {
  const home = scratchFolder();
  await run(['board', 'init', folder], { home });
  expect([(await run(['board', 'check', folder], { home })).status, readdirSync(home).includes('~')]).toEqual([
    0,
    false,
  ]);
});
