import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { ok, type Result, refuse } from '../../core/result.ts';
import { LineIo } from '../../line/line-io.ts';
import { codeOf, messageOf } from '../../storage/files/errors.ts';

/** For how long a program may tidy up after the end of its input. */
const GRACE_MS = 1000;
/** The status with which a POSIX shell says that there is no such command. */
const NOT_FOUND = 127;
const IS_WINDOWS = process.platform === 'win32';

/** Someone's own program, run by the shell, that is sent lines and answers them. A refusal says what it did wrong. */
export class ExternalProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly io: LineIo;
  /** Says how it ended, once it has. */
  private readonly ended: Promise<string>;
  private hasEnded = false;

  constructor(
    readonly command: string,
    private readonly silenceMs: number,
  ) {
    this.child = spawn(command, {
      shell: true,
      stdio: ['pipe', 'pipe', 'inherit'],
      env: { ...process.env, STACK_GAMES_SIMULATE: '1' },
      // In a process group of its own, it is spared the terminal's Ctrl+C, and can be ended with all that it started.
      detached: !IS_WINDOWS,
    });
    // A write to a program that has gone fails. Its exit is what gets reported.
    this.child.stdin.on('error', () => undefined);
    this.io = new LineIo(this.child.stdout, this.child.stdin);
    this.ended = new Promise((done) => {
      this.child.on('error', (error) => done(`could not be started (${messageOf(error)})`));
      this.child.on('exit', (status, signal) => {
        // Anything that it left behind would keep its output open.
        this.kill();
        done(describeExit(status, signal));
      });
    });
  }

  /** Sends a line that needs no answer. */
  tell(line: string): Promise<Result<unknown>> {
    return within(this.silenceMs, this.io.write([line]).then(ok), this.late('read nothing'));
  }

  /** Sends a line, and gives the answer. */
  async ask(line: string): Promise<Result<string>> {
    const told = await this.tell(line);
    return told.ok ? within(this.silenceMs, this.answer(), this.late('wrote no whole line')) : told;
  }

  /** Ends its input, and then the program if it does not end by itself. */
  async close(): Promise<void> {
    this.child.stdin.end();
    await within(GRACE_MS, this.ended, '');
    this.kill();
    await this.ended;
    this.child.stdin.destroy();
    this.child.stdout.destroy();
  }

  private async answer(): Promise<Result<string>> {
    const line = await this.io.read();
    return line === null ? refuse(await this.ended) : ok(line);
  }

  private late(failing: string): Result<never> {
    return refuse(`${failing} for ${this.silenceMs / 1000} seconds`);
  }

  private kill(): void {
    const { pid } = this.child;
    // Once is enough, and later the number may be another process's.
    if (pid === undefined || this.hasEnded) return;
    this.hasEnded = true;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch (error) {
      // The group is empty. macOS says the second of these while the dead have not been collected.
      if (!['ESRCH', 'EPERM'].includes(codeOf(error))) throw error;
    }
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (status === null) return `was ended by ${signal}`;
  return status === NOT_FOUND ? 'was not found' : `exited with status ${status}`;
}

/** What some work gives, or `otherwise` if it takes too long. */
function within<Value>(ms: number, work: Promise<Value>, otherwise: Value): Promise<Value> {
  return new Promise((done, fail) => {
    const timer = setTimeout(done, ms, otherwise);
    work.then(done, fail).finally(() => clearTimeout(timer));
  });
}
