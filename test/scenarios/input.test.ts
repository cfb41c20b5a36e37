import { expect, test } from 'vitest';
import { BOARD, launch, pressAndRead } from './playing.ts';

const WHEEL_UP = '\x1b[<64;5;5M';
const WHEEL_DOWN = '\x1b[<65;5;5M';

test('keys in one chunk each meet the screen that the last one left', async () => {
  const program = await launch();
  program.press('down', 'enter', 'enter', 'Am', 'enter', 'down', 'down', 'down', 'enter', 'yx', 'backspace', 'enter');
  await program.until('Amy, a person');
  expect(program.text).toContain('Classic Monopoly');
});

test('a held key counts every time', async () => {
  const program = await launch(BOARD);
  // The cursor goes up to the top row, along it, and down the right side to the last street.
  const keys = ['up', ...Array(70).fill('right'), ...Array(9).fill('down')];
  expect(await pressAndRead(program, ...keys)).toContain('For sale · $400');
});

test('a sequence that is split across chunks is one key', async () => {
  const program = await launch();
  program.press('down', '\x1b[');
  await program.until('❯ Monopoly');
  expect(await pressAndRead(program, 'B')).toContain('❯ Uno');
});

test('a paste fills a name field, and is not taken for keys elsewhere', async () => {
  const program = await launch(['monopoly']);
  program.press('\x1b[200~q\r\x1b[201~', 'down', 'down', 'down', 'enter', '\x1b[200~xZoë 李\n\x1b[201~');
  program.press('home', 'delete', 'end', '!', 'enter');
  await program.until('Zoë 李!, a person');
  expect(program.text).toContain('❯ Seat 1');
});

test.for([
  ['Russian', 'оОлЛо', 'щ'],
  ['Greek', 'ξξκ', 'ο'],
  ['Hebrew', 'חחל', 'ם'],
])('the short cuts work on a %s layout', async ([, downOnce, holdings]) => {
  const [menu, board] = await Promise.all([launch(), launch(BOARD)]);
  expect(await pressAndRead(menu, downOnce)).toContain('❯ Monopoly');
  expect(await pressAndRead(board, holdings)).toBe(await pressAndRead(await launch(BOARD), 'o'));
});

test('a field takes Russian letters as they are, and digits from a keypad in application mode', async () => {
  const program = await launch(['monopoly']);
  program.press('down', 'down', 'down', 'enter', 'Оля\x1bOv\x1bOM');
  await program.until('Оля6, a person');
  expect(program.raw).toContain('\x1b>');
});

test('unknown keys and bytes do nothing', async () => {
  const program = await launch();
  program.press('\x1b[1;5P\x1bOQ\x1b[24~\x1b[[A\x1b[?1;2c\x1b]11;rgb:0/0/0\x07\x1b[99999;1u\0\x1c');
  program.send(Buffer.from([0xff, 0xfe, 0xc3]));
  expect(await pressAndRead(program, 'down')).toContain('❯ Monopoly');
});

test('a click chooses a menu item, and selects a square', async () => {
  const program = await launch();
  program.click('Play against bots');
  await program.until('What is your name?');
  program.press('enter');
  await program.until('Boardwalk');
  program.click('Boardwalk');
  expect(await pressAndRead(program)).toMatch(/Boardwalk.*Dark Blue set/s);
});

test('a click selects a card', async () => {
  const program = await launch(['uno', '--seed', '1']);
  program.click('Bottom▌');
  await program.until('Yellow Bottom matches neither');
  expect(program.text).toContain('Your hand: 5 cards');
});

test('the wheel scrolls the feed', async () => {
  const program = await launch(BOARD);
  expect(await pressAndRead(program, ...Array(12).fill('enter'))).not.toContain('to Vermont');
  expect(await pressAndRead(program, WHEEL_UP.repeat(20))).toContain('to Vermont');
  expect(await pressAndRead(program, WHEEL_DOWN.repeat(20))).not.toContain('to Vermont');
});

test('--no-mouse leaves the mouse to the terminal', async () => {
  const program = await launch([...BOARD, '--no-mouse']);
  expect(program.terminal.modes.mouseTrackingMode).toBe('none');
  program.click('Boardwalk');
  program.press('down');
  await program.until('❯ (Build)');
  expect(program.text).not.toContain('For sale · $400');
});

test.for([
  ['Records and replays', 'Daily streak'],
  ['Settings', 'Back'],
])('backing out of %s puts the cursor on it again', async ([item, inside]) => {
  const program = await launch();
  await program.choose(item);
  await program.until(inside);
  await program.act('escape');
  await program.until('Play against bots');
  expect(program.text).toContain(`❯ ${item}`);
});
