import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { ok, type Result, refuse } from '../../core/result.ts';
import { LineIo } from '../../line/line-io.ts';
import { codeOf, messageOf } from '../../storage/files/errors.ts';

/** How long an external program may take to exit after its input is closed, before it is killed. */
const GRACE_MS = 1000;
/** The exit status with which a POSIX shell reports that it could not find the program. */
const NOT_FOUND = 127;
const IS_WINDOWS = process.platform === 'win32';

/** A user's own bot program, run by the shell, which reads JSON lines and answers them with moves. */
export class ExternalProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly io: LineIo;
  /** Resolves with a description of how the external program ended, such as its exit status. */
  private readonly ended: Promise<string>;
  private hasEnded = false;

  constructor(
    readonly commandLine: string,
    private readonly silenceMs: number,
  ) {
    this.child = spawn(commandLine, {
      shell: true,
      stdio: ['pipe', 'pipe', 'inherit'],
      env: { ...process.env, STACK_GAMES_SIMULATE: '1' },
      // A separate process group shields the program from Ctrl+C, and lets it be killed with all its children.
      detached: !IS_WINDOWS,
    });
    // Errors from writing to a program that has exited are ignored, because the exit itself is reported.
    this.child.stdin.on('error', () => undefined);
    this.io = new LineIo(this.child.stdout, this.child.stdin);
    this.ended = new Promise((done) => {
      this.child.on('error', (error) => done(`could not be started (${messageOf(error)})`));
      this.child.on('exit', (status, signal) => {
        // Any child processes that the program left behind are killed, because they would keep its output pipe open.
        this.kill();
        done(describeExit(status, signal));
      });
    });
  }

  /** Sends the external program a line that needs no answer. */
  tell(line: string): Promise<Result<unknown>> {
    return within(this.silenceMs, this.io.write([line]).then(ok), this.late('read nothing'));
  }

  /** Sends the external program a line, and returns the line that it answers with. */
  async ask(line: string): Promise<Result<string>> {
    const told = await this.tell(line);
    return told.ok ? within(this.silenceMs, this.answer(), this.late('wrote no whole line')) : told;
  }

  /** Closes the external program's input, and kills the program if it does not exit by itself. */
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
    // The process group is killed only once, because its process id may later be reused by another process.
    if (pid === undefined || this.hasEnded) return;
    this.hasEnded = true;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch (error) {
      // ESRCH means that the process group is already empty. macOS gives EPERM while only zombie processes remain.
      if (!['ESRCH', 'EPERM'].includes(codeOf(error))) throw error;
    }
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (status === null) return `was ended by ${signal}`;
  return status === NOT_FOUND ? 'was not found' : `exited with status ${status}`;
}

/** Returns a promise's value, or a fallback value if the promise does not settle within a timeout. */
function within<Value>(ms: number, work: Promise<Value>, otherwise: Value): Promise<Value> {
  return new Promise((done, fail) => {
    const timer = setTimeout(done, ms, otherwise);
    work.then(done, fail).finally(() => clearTimeout(timer));
  });
}
