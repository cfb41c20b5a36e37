import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { environment, PROGRAM, scratchFolder } from './program.ts';

/** The folder in which the program keeps its data, when it runs in this home. */
export function dataIn(home) {
  const below = { darwin: 'Library/Application Support/stack-games-tui', win32: 'stack-games-tui/Data' };
  return join(home, below[process.platform] ?? 'stack-games-tui');
}

/** The built program with pipes for its streams. It is stopped when the test ends. */
export class Piped {
  stdout = '';
  stderr = '';

  constructor(args, { home = scratchFolder(), command = [process.execPath, PROGRAM], env } = {}) {
    this.home = home;
    this.child = spawn(command[0], [...command.slice(1), ...args], { cwd: home, env: environment(home, env) });
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    // The program may end before it has read everything.
    this.child.stdin.on('error', () => undefined);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.exited = once(this.child, 'close').then(([status]) => ({ status, stdout: this.stdout, stderr: this.stderr }));
    onTestFinished(() => this.kill());
  }

  /** The next line of output, as JSON. */
  async read() {
    const { value, done } = await this.lines.next();
    if (done) throw new Error(`The output ended. Errors: ${(await this.exited).stderr}`);
    return JSON.parse(value);
  }

  /** Sends a line and reads the answer. */
  send(line) {
    this.child.stdin.write(`${line}\n`);
    return this.read();
  }

  /** Answers up to this many prompts, and gives every line from `first` on. */
  async play(first, moves = 5000) {
    const lines = [first];
    while (lines.length <= moves && lines.at(-1).toAct !== null) lines.push(await this.send(pick(lines.at(-1))));
    return lines;
  }

  /** Ends the input, and gives the exit status with all output. */
  end(input = '') {
    this.child.stdin.end(input);
    return this.exited;
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.exited;
  }
}

/** A choice that moves a game towards its end. */
export function pick({ choices }) {
  return choices.find((choice) => /^(?:play|buy|roll|end|pass|reject|bankrupt)/.test(choice)) ?? choices[0];
}

/** Runs the built program to its end on some input. */
export function run(args, { input, ...options } = {}) {
  return new Piped(args, options).end(input);
}

/** Checks that a call was refused as wrong, in one harmless line that names the cause. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^stack-games-tui: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
