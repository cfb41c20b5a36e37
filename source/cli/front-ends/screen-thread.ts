// The entry point of a server's worker threads, each of which draws the screens of some of its ssh players.
import { EventEmitter } from 'node:events';
import { parentPort } from 'node:worker_threads';
import * as v from 'valibot';
import type { FromScreen, NewScreen, ToScreen } from '../../server/ssh/screens/messages.ts';
import { messageOf } from '../../storage/files/errors.ts';
import { TerminalDriver } from '../../terminal/driver.ts';
import { RemoteScreen } from '../../tui/remote/remote-screen.tsx';
import type { DraftStore } from '../../tui/remote/use-draft.ts';
import { Update } from '../../wire/update.ts';

/** A screen idles this many times as long as its last keys took, so a flood of keys gets at most 25% of its thread. */
const REST_TO_WORK_RATIO = 3;

/** The share of its time that a thread may be working before it leaves out animation, which would delay keys. */
const BUSY_SHARE = 0.5;

/** The shortest time over which a thread's share of working time is measured. */
const SAMPLE_MS = 1000;

let sample = { usage: performance.eventLoopUtilization(), time: performance.now(), isBusy: false };

function isBusy(): boolean {
  const time = performance.now();
  if (time - sample.time >= SAMPLE_MS) {
    const usage = performance.eventLoopUtilization();
    sample = { usage, time, isBusy: performance.eventLoopUtilization(usage, sample.usage).utilization > BUSY_SHARE };
  }
  return sample.isBusy;
}

function runScreen({ port, display, size, drafts }: NewScreen): void {
  const post = (message: FromScreen): void => port.postMessage(message);
  const output = Object.assign(new EventEmitter(), {
    writable: true,
    writableNeedDrain: false,
    write: (text: string) => post({ type: 'output', text }),
  });
  const screen = new RemoteScreen({
    size,
    startDriver: (app, options) =>
      new TerminalDriver(app, { ...display, ...options, output, isBusy, throttle: REST_TO_WORK_RATIO }),
    drafts: draftStoreOf(drafts, post),
    transmit: (command) => post({ type: 'command', command }),
    onEnd: (error) => post({ type: 'end', error: error === undefined ? null : messageOf(error) }),
  });
  port.on('close', () => screen.close());
  port.on('message', (message: ToScreen) => {
    if (message.type === 'input') screen.driver?.receive(message.bytes);
    else if (message.type === 'resize') screen.resize(message.size);
    else if (message.type === 'update') screen.update(v.parse(Update, JSON.parse(message.text)));
    else {
      output.writableNeedDrain = message.isStalled;
      if (!message.isStalled) output.emit('drain');
    }
  });
}

/** Returns a store that copies each draft to the main thread, which hands it to the next thread if this one dies. */
function draftStoreOf(drafts: Map<string, string | null>, post: (message: FromScreen) => void): DraftStore {
  const getItem = (name: string): string | null => drafts.get(name) ?? null;
  const setItem = (name: string, text: string | null): void => {
    if (text !== getItem(name)) post({ type: 'draft', name, text });
    drafts.set(name, text);
  };
  return { getItem, setItem, removeItem: (name) => setItem(name, null) };
}

parentPort?.on('message', runScreen);
