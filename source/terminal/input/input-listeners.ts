import { renderSync } from '../ink/ink-internals.ts';
import { type Input, KeyDecoder } from './keys.ts';

type Listeners = Set<(input: Input) => void>;

const listenersByStream = new WeakMap<NodeJS.EventEmitter, Listeners>();

/**
 * Returns the listeners for the input events of the Ink app that has this stdin. `InkApp` calls them with events that
 * are already decoded. Under stock Ink or ink-testing-library the stream carries bytes, which are decoded here.
 */
export function inputListenersOf(stdin: NodeJS.EventEmitter): Listeners {
  const known = listenersByStream.get(stdin);
  if (known !== undefined) return known;
  const listeners: Listeners = new Set();
  listenersByStream.set(stdin, listeners);
  stdin.on('data', (chunk: Buffer | string) => {
    const decoder = new KeyDecoder();
    for (const input of [...decoder.push(Buffer.from(chunk)), ...decoder.flush()])
      renderSync(() => emitInput(stdin, input));
  });
  return listeners;
}

/** Passes an input event to every listener of the Ink app that has this stdin. */
export function emitInput(stdin: NodeJS.EventEmitter, input: Input): void {
  for (const listener of [...inputListenersOf(stdin)]) listener(input);
}
