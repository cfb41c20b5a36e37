import { onTestFinished } from 'vitest';
import { Program, SHORT_RUN } from '../support/program.ts';
import { skipWithoutUnixTerminal } from '../support/systems.ts';

/** Two people at the first roll of Monopoly. Amy's roll takes her to Vermont Avenue. */
export const BOARD = ['monopoly', '--players', 'Amy,John', '--seed', '1', '--no-animation'];

/** Starts the program, to be stopped when the test ends, and waits for its first screen. */
export async function launch(args = [], { first = '? help', ...options } = {}) {
  skipWithoutUnixTerminal();
  const program = new Program(args, { command: SHORT_RUN, ...options });
  onTestFinished(() => program.stop());
  await program.until(first);
  return program;
}

/** The environment in which the ring is drawn with lines. */
export const NO_COLOR = { NO_COLOR: '1' };

/** What stands in the last column, from the top of the ring to its bottom. */
export function ringEdges({ terminal, lines }) {
  const height = lines.findIndex((row) => row.startsWith('└')) + 1;
  return lines
    .slice(0, height)
    .map((_row, y) =>
      terminal.buffer.active
        .getLine(y)
        .getCell(terminal.cols - 1)
        .getChars(),
    )
    .join('');
}

/** Notes what the screen shows, and gives a function that tells whether it shows the same again. */
export function remember(program) {
  const look = () => program.lines.map((row) => row.trimEnd()).join('\n');
  const before = look();
  return () => look() === before;
}

/**
 * Presses keys, and waits for the whole screen that they lead to. A frame can arrive in pieces and has no end mark,
 * but the one after Ctrl+L starts with a clear and ends in the bottom row.
 */
export async function pressAndRead(program, ...keys) {
  let isCleared = false;
  const watch = program.terminal.parser.registerCsiHandler({ final: 'J' }, () => {
    isCleared = true;
    return false;
  });
  program.press(...keys, 'ctrlL');
  await program.until(() => isCleared && program.lines.at(-1).trim() !== '');
  watch.dispose();
  return program.text;
}
