import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './eventually.ts';
import { environment, PROGRAM, scratchFolder } from './program.ts';

/** The folder in which the program keeps its data, when it runs in this home. */
export function dataIn(home) {
  const below = { darwin: 'Library/Application Support/stack-games-tui', win32: 'stack-games-tui/Data' };
  return join(home, below[process.platform] ?? 'stack-games-tui');
}

/** Whatever reads and writes lines, with all that it has written so far. */
export class LineProgram {
  stdout = '';
  stderr = '';

  /** `status` gives its exit status, once its output has ended. */
  constructor(streams, status) {
    this.stdin = streams.stdin;
    for (const stream of ['stdout', 'stderr']) {
      streams[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    // The program may end before it has read everything.
    this.stdin.on('error', () => undefined);
    this.lines = createInterface({ input: streams.stdout })[Symbol.asyncIterator]();
    this.exited = status.then((code) => ({ status: code, stdout: this.stdout, stderr: this.stderr }));
  }

  /** Waits until the output, from some place on, or the errors hold a text or a pattern. */
  until(wanted, from = 0) {
    return eventually(() => expect(this.stdout.slice(from) + this.stderr).toMatch(wanted));
  }

  /** Sends a line, and waits for an answer. */
  type(line, answer) {
    const from = this.stdout.length;
    this.stdin.write(`${line}\n`);
    return this.until(answer, from);
  }

  /** The next line of output, as JSON. */
  async read() {
    const { value, done } = await this.lines.next();
    if (done) throw new Error(`The output ended. Errors: ${(await this.exited).stderr}`);
    return JSON.parse(value);
  }

  /** Sends a line and reads the answer. */
  send(line) {
    this.stdin.write(`${line}\n`);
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
    this.stdin.end(input);
    return this.exited;
  }
}

/** The built program, or another, with pipes for its streams. It is stopped when the test ends. */
export class Piped extends LineProgram {
  constructor(args, { home = scratchFolder(), command = [process.execPath, PROGRAM], env } = {}) {
    // Node's compile cache would add files to the home folder, which some tests expect to stay empty.
    const child = spawn(command[0], [...command.slice(1), ...args], {
      cwd: home,
      env: environment(home, { NODE_DISABLE_COMPILE_CACHE: '1', ...env }),
    });
    super(
      child,
      once(child, 'close').then(([status]) => status),
    );
    Object.assign(this, { home, child });
    onTestFinished(() => this.kill());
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

/** Runs the built program on some typed lines, checks that it ends normally, and gives its output. */
export async function printed(call, answers, options = {}) {
  const input = `${answers.join('\n')}\n`;
  const { status, stdout, stderr } = await run(call.split(' ').filter(Boolean), { ...options, input });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  return stdout;
}

/** Checks that a call was refused as wrong, in one harmless line that names the cause. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^stack-games-tui: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
