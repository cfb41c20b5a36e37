// What the web page's script has in place of Node. Ink and its dependencies import these names, but with the options
// and streams that this program gives Ink, they call only the few that do something here.
import { EventEmitter } from 'events';

const nothing = () => undefined;

/** The stand-in for `node:process`, and for the global of the same name. */
export const process = { env: {}, argv: [], cwd: () => '/', on: nothing, once: nothing, off: nothing };
export const { env, cwd } = process;

export { dequal as isDeepStrictEqual } from 'dequal';
export { EventEmitter, EventEmitter as Socket, EventEmitter as Stream, EventEmitter as WriteStream };

/** The stand-in for Node's `Buffer`. Ink only asks whether a key is one, and here keys are always strings. */
export const Buffer = { isBuffer: () => false };

// A message is the one way to queue a task that browsers neither delay nor throttle in a background tab.
const immediates = new Map();
const channel = new MessageChannel();
let lastId = 0;
channel.port1.onmessage = ({ data: id }) => {
  const callback = immediates.get(id);
  immediates.delete(id);
  callback?.();
};

/** The stand-in for Node's global `setImmediate`. */
export function setImmediate(callback) {
  immediates.set(++lastId, callback);
  channel.port2.postMessage(lastId);
  return lastId;
}

/** The stand-in for Node's global `clearImmediate`. */
export function clearImmediate(id) {
  immediates.delete(id);
}
