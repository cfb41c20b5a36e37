import type { ReactElement } from 'react';
import { writeText } from 'tinyclip';
import { TerminalDriver, type TerminalOptions } from './driver.ts';
import { keepHeapSmall } from './heap-size.ts';
import { ALTERNATE_SCREEN, restoreModes, setModes } from './modes.ts';
import type { Size } from './output/frame.ts';
import { ENDING_SIGNALS, exitStatusOf } from './signals.ts';

/** Runs an app full-screen on this process's terminal, and restores the terminal however the app ends. */
export function runOnTerminal(
  app: ReactElement,
  display: Pick<TerminalOptions, 'capabilities' | 'mouse'>,
): Promise<void> {
  // Set V8's heap-size flags after the first screen is drawn, because changing flags disables Node's code cache.
  setImmediate(() => keepHeapSmall('one terminal'));
  const { stdin, stdout } = process;
  const size = (): Size => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  return new Promise((resolve, reject) => {
    let isShown = false;
    const show = (): void => {
      stdout.write((isShown ? '' : ALTERNATE_SCREEN) + setModes(display.mouse));
      isShown = true;
    };
    const hide = (): void => {
      if (isShown && stdout.writable) stdout.write(restoreModes(display.mouse));
      isShown = false;
    };
    const resume = (): void => {
      // The shell turns raw mode off while the program is suspended, unknown to Node, so it is toggled to set it again.
      stdin.setRawMode(false).setRawMode(true);
      show();
      driver.redraw();
      // A suspended process misses window resizes, and Node reads the terminal's size again only on SIGWINCH.
      process.kill(process.pid, 'SIGWINCH');
    };
    const suspend = (): void => {
      hide();
      stdin.setRawMode(false);
      // SIGTSTP goes to the whole process group, because the shell may be waiting for npm or npx rather than this
      // process. Without a parent shell the signal is discarded, and the game resumes at once.
      process.kill(0, 'SIGTSTP');
      resume();
    };
    const close = (): void => driver.close();
    const listeners: (readonly [NodeJS.EventEmitter, string, (error: unknown) => void])[] = [
      [stdout, 'resize', () => driver.resize(size())],
      [stdin, 'end', close],
      [process, 'SIGCONT', resume],
      [process, 'uncaughtException', (error) => driver.close(error ?? 'an unknown error')],
      [process, 'exit', hide],
      ...['SIGINT' as const, ...ENDING_SIGNALS].map((signal): [NodeJS.EventEmitter, string, () => void] => [
        process,
        signal,
        () => {
          process.exitCode = exitStatusOf(signal);
          // Defer closing, which removes our signal listener. Ink's listener runs next, and if it finds itself the only
          // one, it kills the process before the game has shut down.
          queueMicrotask(close);
        },
      ]),
    ];

    // The stdin error listener is never removed, because restoring a disconnected terminal also raises errors.
    stdin.on('error', close);
    for (const [emitter, event, listener] of listeners) emitter.on(event, listener);

    stdin.setRawMode(true);
    show();
    const driver = new TerminalDriver(app, {
      output: stdout,
      size: size(),
      ...display,
      copyToSystem,
      onSuspend: process.platform === 'win32' ? undefined : suspend,
      onEnd: (error) => {
        hide();
        stdin.off('data', driver.receive);
        for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
        stdin.setRawMode(false).pause();
        if (error === undefined) resolve();
        else reject(error);
      },
    });
    stdin.on('data', driver.receive);
  });
}

async function copyToSystem(text: string): Promise<boolean> {
  // In an ssh session, this machine's clipboard is not the player's.
  if (process.env.SSH_CONNECTION) return false;
  return writeText(text).then(
    () => true,
    () => false,
  );
}
