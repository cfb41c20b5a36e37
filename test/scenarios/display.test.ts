import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { skipUnlessLinux } from '../support/systems.ts';
import { BOARD, launch, NO_COLOR, pressAndRead, remember, ringEdges } from './playing.ts';

const WHOLE_RING = /^┐[│┤]+┘$/;

/** The kinds of colour that a program has used. */
function colorKinds({ raw }) {
  const codes = raw.split('\x1b[').flatMap((part) => /^([\d;]*)m/.exec(part)?.[1] ?? []);
  const colors = codes.flatMap((code) => code.match(/[34]8;2(;\d+){3}|[34]8;5;\d+|\b(3|4|9|10)[0-7]\b/g) ?? []);
  return [...new Set(colors.map((color) => ({ 1: '16', 3: '256', 5: 'true' })[color.split(';').length]))];
}

async function roll(program) {
  program.press('enter');
  await program.until('to Vermont');
}

test('only the start and Ctrl+L clear the screen, and Ctrl+L mends it', async () => {
  const program = await launch(BOARD);
  await roll(program);
  const isBack = remember(program);
  for (const key of ['?', 'tab', 'escape']) {
    program.press(key);
    await program.until('Esc back');
    program.press('enter');
    await program.until(isBack);
  }
  expect(program.clears).toBe(1);

  program.receive('\x1b[3;3HMessage from root');
  await program.until('Message from root');
  program.press('ctrlL');
  await program.until(isBack);
  expect(program.clears).toBe(2);
});

test('the board follows the window, and waits while it is too small', async () => {
  const program = await launch(BOARD, { env: NO_COLOR });
  await roll(program);
  const isBack = remember(program);
  for (const [columns, rows] of [
    [160, 48],
    [60, 20],
  ]) {
    program.resize(columns, rows);
    await program.until(() => WHOLE_RING.test(ringEdges(program)) && program.lines[rows - 1].includes('? help'));
    expect(program.text).toContain('❯ Buy for $100');
  }

  program.resize(59, 20);
  await program.until(/too small.*60x20/);
  const cleared = program.clears;
  program.press('enter', 'ctrlL');
  await program.until(() => program.clears > cleared);

  for (const step of range(20)) program.resize(2 + 7 * step, 1 + 2 * step);
  program.resize(80, 24);
  await program.until(isBack);
});

test.each([
  [{ NO_COLOR: '1', COLORTERM: 'truecolor' }, []],
  [{ TERM: 'xterm' }, ['16']],
  [{ TERM: 'xterm-256color', CI: 'true' }, ['256']],
  [{ COLORTERM: 'truecolor' }, ['true']],
])('with %j the board is played in colours %j', async (env, kinds) => {
  const program = await launch(BOARD, { env });
  await roll(program);
  expect(colorKinds(program)).toEqual(kinds);
  expect(program.text).toContain('❯ Buy for $100');
  expect(WHOLE_RING.test(ringEdges(program))).toBe(kinds.every((kind) => kind === '16'));
});

test.for([
  [['--ascii'], {}],
  [[], { LC_ALL: 'C' }],
])('with the flags %j and %j, only ASCII is written', async ([flags, env]) => {
  const program = await launch([...BOARD, ...flags], { env });
  await roll(program);
  expect(program.text).toContain('> Buy for $100');
  program.press('?');
  await program.until('Esc back');
  expect(program.raw).toMatch(/^\p{ASCII}+$/u);
});

test.for([
  ['the Linux console', { TERM: 'linux' }, '> Roll the dice', '16'],
  ['GNU screen', { TERM: 'screen', STY: '7.tty', COLORTERM: 'truecolor' }, '❯ Roll the dice', '256'],
])('%s gets glyphs and colours that it has, and a clean screen afterwards', async ([, env, choice, colors]) => {
  const program = await launch(BOARD, { env });
  expect(program.text).toContain(choice);
  expect(colorKinds(program)).toEqual([colors]);
  program.press('ctrlC');
  await program.exited;

  // It ignores the codes for an alternate screen.
  program.receive(`${program.raw.replace(/\?1049[hl]/g, 'm')}shell>`);
  await program.until('shell>');
  expect(program.text.trimEnd()).toBe('shell>');
});

test.each(['李小龍,Zoe\u0308\u0323', '👩‍👩‍👧‍👦 Lee,🇸🇪❤️', `${'स्ते'.repeat(16)},${'👍🏽'.repeat(8)}`])(
  'the names %s leave the borders in their columns',
  async (names) => {
    const program = await launch(['monopoly', '--players', names, '--seed', '1', '--no-animation'], { env: NO_COLOR });
    const walls = () =>
      range(9).map((y) =>
        [0, 18, 61, 79].filter((x) =>
          /[│┃]/.test(
            program.terminal.buffer.active
              .getLine(4 + y)
              .getCell(x)
              .getChars(),
          ),
        ),
      );
    for (const next of ['Buy for', 'Roll the dice']) {
      expect(walls()).toEqual(Array(9).fill([0, 18, 61, 79]));
      program.press('enter');
      await program.until(next);
    }
    expect(walls()).toEqual(Array(9).fill([0, 18, 61, 79]));
  },
);

// The emulator, like tmux, gives a column to each code point that is not a combining mark.
test.for([{}, NO_COLOR])('names that terminals measure differently stay whole, with %j', async (env) => {
  const names = ['प्रिया', 'नमस्ते', 'น้ำฝน', '👍🏽Lee'];
  const program = await launch(['monopoly', '--players', names.join(), '--seed', '1'], { env });
  expect(names.filter((name) => !program.shows(name))).toEqual([]);
});

test('no variable that a bundled package reads changes the game', async () => {
  const env = {
    ...{ DEV: 'true', NODE_ENV: 'development', INK_SCREEN_READER: 'true', YARGS_MIN_NODE_VERSION: '99' },
    ...{ CI: 'true', CONTINUOUS_INTEGRATION: 'true', TF_BUILD: '1', AGENT_NAME: 'x', TEAMCITY_VERSION: '1' },
    ...{ FORCE_COLOR: '0', COLUMNS: '5', LINES: '5', TERM_PROGRAM: 'WezTerm', KITTY_WINDOW_ID: '1', TMUX: 'x' },
  };
  const [plain, odd] = await Promise.all([launch(BOARD), launch(BOARD, { env })]);
  expect(await pressAndRead(odd, 'enter')).toBe(await pressAndRead(plain, 'enter'));
  expect(colorKinds(odd)).toEqual(['256']);
});

test.for([[[]], [BOARD]])('with %j the process has its name', async ([args]) => {
  skipUnlessLinux('reads /proc');
  const { child } = await launch(args);
  expect(readFileSync(`/proc/${child.pid}/cmdline`, 'utf8')).toMatch(/^stack-games-tui\0/);
});

test('control codes in names never reach the terminal', async () => {
  const program = await launch(['monopoly', '--players', 'A\x1b]0;owned\x07,B\x9b2J\u202e\x1bc', '--seed', '1'], {
    env: NO_COLOR,
  });
  program.press('enter');
  await program.until('Buy for');
  for (const code of ['\x1b]', '\x07', '\x9b', '\u202e', '\x1bc']) expect(program.raw).not.toContain(code);
  expect(ringEdges(program)).toMatch(WHOLE_RING);
});

test('a long name gives way to the verbs of a trade', async () => {
  const program = await launch(['monopoly', '--rules', 'classic', '--players', `${'स्ते'.repeat(16)},John`]);
  expect(await pressAndRead(program, 't')).toMatch(/… gives.*… gets/);
});
