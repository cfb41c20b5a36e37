import { constants } from 'node:os';

import type { ReactElement } from 'react';
import { TerminalDriver, type TerminalOptions } from './driver.ts';
import { keepHeapSmall } from './heap.ts';
import type { Size } from './output/frame.ts';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs an app full-screen on this process's terminal. However it ends, the terminal is first put back as it was. */
export function runOnTerminal(
  app: ReactElement,
  display: Pick<TerminalOptions, 'capabilities' | 'mouse'>,
): Promise<void> {
  // Not before the first frame: after a change of flags, V8 no longer uses the compiled code that Node ships with.
  setImmediate(() => keepHeapSmall('one terminal'));
  const { stdin, stdout } = process;
  const size = (): Size => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  return new Promise((resolve, reject) => {
    const resume = (): void => {
      // A shell resets the terminal's mode while the program is stopped, but Node would think it still raw.
      stdin.setRawMode(false).setRawMode(true);
      driver.show();
      // A stopped job is not told when the window changes, and Node reads the size only when it is told.
      process.kill(process.pid, 'SIGWINCH');
    };
    const suspend = (): void => {
      driver.hide();
      stdin.setRawMode(false);
      // To the whole job, as the terminal itself would: the shell waits for npm or npx, not for this process.
      // With no shell above, the signal is discarded and the game simply comes back.
      process.kill(0, 'SIGTSTP');
      resume();
    };
    const close = (): void => driver.close();
    const listeners: (readonly [NodeJS.EventEmitter, string, (error: unknown) => void])[] = [
      [stdout, 'resize', () => driver.resize(size())],
      [stdin, 'end', close],
      [process, 'SIGCONT', resume],
      [process, 'uncaughtException', (error) => driver.close(error ?? 'an unknown error')],
      [process, 'exit', () => driver.hide()],
      ...ENDING_SIGNALS.map((signal): [NodeJS.EventEmitter, string, () => void] => [
        process,
        signal,
        () => {
          process.exitCode = 128 + constants.signals[signal];
          // Ink listens next. Finding itself the last listener, it would kill the process before the game is put away.
          queueMicrotask(close);
        },
      ]),
    ];

    // This one stays: a terminal that has gone away also fails the calls that restore it.
    stdin.on('error', close);
    for (const [emitter, event, listener] of listeners) emitter.on(event, listener);

    stdin.setRawMode(true);
    const driver = new TerminalDriver(app, {
      input: stdin,
      output: stdout,
      size: size(),
      ...display,
      onSuspend: process.platform === 'win32' ? undefined : suspend,
      onEnd: (error) => {
        for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
        stdin.setRawMode(false).pause();
        if (error === undefined) resolve();
        else reject(error);
      },
    });
  });
}
