import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pty, { type IPty } from '@lydell/node-pty';
import { at } from '../../source/core/lists.ts';
import { Screen } from './screen.ts';

/** The built program. */
export const PROGRAM = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/**
 * The command line that starts the built program for a short visit to its screens. The program ends too soon to repay
 * V8's optimising compiler, and spends less on garbage collection with a larger young generation.
 */
export const SHORT_RUN = [process.execPath, '--no-opt', '--min-semi-space-size=16', PROGRAM];

/** A new, empty folder. In a test run, it lies in one that is removed at the end. */
export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'stack-games-'));
}

/** An environment that keeps the program's data in a folder, on every platform, and has nothing of the caller's. */
export function environment(home: string, more: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_DATA_HOME: home,
    LOCALAPPDATA: home,
    USERPROFILE: home,
    // Without this variable, Node cannot start on Windows.
    ...(process.env.SystemRoot && { SystemRoot: process.env.SystemRoot }),
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    // A program that believes itself in an ssh session leaves the developer's clipboard alone.
    SSH_CONNECTION: 'test',
    ...more,
  };
}

/** The terminal's size, and the data folder, extra environment variables and command line of a program. */
export interface ProgramOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly home?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly command?: readonly string[];
}

/** The built program, running in a pseudo-terminal. */
export class Program extends Screen {
  readonly home: string;
  readonly child: IPty;
  /** Gives `{ exitCode, signal }` once the program has ended and all its output has been read. */
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  isOver = false;

  constructor(
    args: readonly string[] = [],
    {
      columns = 80,
      rows = 24,
      home = scratchFolder(),
      env,
      command = [process.execPath, PROGRAM],
    }: ProgramOptions = {},
  ) {
    super((keys) => this.child.write(keys), { columns, rows });
    this.home = home;
    this.child = pty.spawn(at(command, 0), [...command.slice(1), ...args], {
      name: env?.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      cwd: home,
      env: environment(home, env),
    });
    this.child.onData((data) => this.receive(data));
    this.exited = new Promise((resolve) => {
      this.child.onExit((outcome) => {
        this.isOver = true;
        this.terminal.write('', () => resolve(outcome));
      });
    });
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Ends the program with a signal, if it is still running. */
  stop(signal = 'SIGKILL'): Program['exited'] {
    if (!this.isOver) this.child.kill(signal);
    return this.exited;
  }
}
