import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { PROGRAM } from '../support/program.ts';
import { skipOnWindows } from '../support/systems.ts';
import { BOARD, launch, remember } from './playing.ts';

beforeEach(() => skipOnWindows('runs the program under sh, and sends it signals'));

const CRASH = { NODE_OPTIONS: `--import=${new URL('crash.js', import.meta.url)}` };
const RESTORED = { screen: 'normal', hasCursor: true, mouse: 'none', marksPastes: false, wraps: true };
const TAKEN = { screen: 'alternate', hasCursor: false, mouse: 'vt200', marksPastes: true, wraps: false };

function modesOf({ terminal: { buffer, modes }, raw }) {
  return {
    screen: buffer.active.type,
    hasCursor: raw.lastIndexOf('\x1b[?25h') > raw.lastIndexOf('\x1b[?25l'),
    mouse: modes.mouseTrackingMode,
    marksPastes: modes.bracketedPasteMode,
    wraps: modes.wraparoundMode,
  };
}

function inScript(script) {
  return ['sh', '-c', script, 'sh', process.execPath, PROGRAM];
}

/** Runs the program from a script that outlives it, and then reports its status and the terminal's settings. */
async function underScript(args, env) {
  const script = `echo before; was=$(stty -g); sh -c 'echo $$ > pid; exec "$@"' sh "$@"; status=$?
    [ "$was" = "$(stty -g)" ] && echo "status $status, settings kept" || echo "status $status, settings changed"`;
  const program = await launch(args, { env, command: inScript(script) });
  const pid = Number(readFileSync(join(program.home, 'pid'), 'utf8'));
  return Object.assign(program, { signal: (name) => process.kill(pid, name) });
}

const FAILURE = ['stack-games-tui: the dice fell off the table'];

test.each([
  ['Quit', [], {}, (program) => program.press('up', 'enter'), 0, []],
  ['Ctrl+C beside other keys', BOARD, {}, (program) => program.press('z', 'ctrlC', 'z'), 0, []],
  ['SIGINT', BOARD, {}, (program) => program.signal('SIGINT'), 130, []],
  ['SIGTERM', BOARD, {}, (program) => program.signal('SIGTERM'), 143, []],
  ['SIGHUP', BOARD, {}, (program) => program.signal('SIGHUP'), 129, []],
  ['a thrown error', BOARD, CRASH, (program) => program.signal('SIGUSR2'), 1, FAILURE],
  ['a rejected promise', BOARD, { ...CRASH, CRASH: 'rejection' }, (program) => program.signal('SIGUSR2'), 1, FAILURE],
])('%s leaves the terminal as it was found', async (_name, args, env, end, status, messages) => {
  const program = await underScript(args, env);
  expect(modesOf(program)).toEqual(TAKEN);
  end(program);
  await program.until('status');
  await program.exited;
  expect(modesOf(program)).toEqual(RESTORED);
  expect(program.text.trim().split('\n')).toEqual(['before', ...messages, `status ${status}, settings kept`]);
});

test.each([
  ['with a hang-up', 'kill -HUP $! 2> /dev/null', BOARD, '? help'],
  ['with no signal', ':', BOARD, '? help'],
  ['of a plain game', ':', ['uno', '--plain'], '0 to draw'],
])('closing the terminal %s ends the program quietly', async (_name, passOn, args, first) => {
  const script = `exec 3<&0; "$@" <&3 2> errors & trap '${passOn}' HUP; wait; wait; touch ended`;
  const program = await launch(args, { first, command: inScript(script) });
  program.child.destroy();
  await eventually(() => expect(existsSync(join(program.home, 'ended'))).toBe(true));
  expect(readFileSync(join(program.home, 'errors'), 'utf8')).toBe('');
});

describe('under a shell', () => {
  async function inShell() {
    const env = { PS1: 'shell> ', NODE: process.execPath, PROGRAM };
    const shell = await launch([], { env, command: ['bash', '--norc', '--noprofile'], first: 'shell>' });
    // Unlike a kill, a hang-up is passed on to the shell's jobs, even the stopped ones.
    onTestFinished(() => shell.stop('SIGHUP'));
    shell.press(`"$NODE" "$PROGRAM" ${BOARD.join(' ')}`, 'enter');
    await shell.until('Esc menu');
    return shell;
  }

  async function suspend(shell) {
    shell.press('ctrlZ');
    await shell.until(/Stopped[\s\S]*shell> *\n*$/);
  }

  test('Ctrl+Z gives the terminal back, and fg goes on with the game', async () => {
    const shell = await inShell();
    const isBack = remember(shell);
    await suspend(shell);
    // The shell marks pastes for itself.
    expect(modesOf(shell)).toEqual({ ...RESTORED, marksPastes: expect.any(Boolean) });

    shell.press('fg', 'enter');
    await shell.until(isBack);
    expect(modesOf(shell)).toEqual(TAKEN);
    shell.press('down');
    await shell.until('❯ (Build)');
  });

  test('a window that was resized meanwhile is filled after fg', async () => {
    const shell = await inShell();
    await suspend(shell);
    shell.resize(100, 30);
    shell.press('fg', 'enter');
    await shell.until(() => shell.lines[29].includes('? help'));
    expect(shell.lines.slice(0, 5).join('\n')).toMatch(/^.{84,}Go to/m);
  });
});
