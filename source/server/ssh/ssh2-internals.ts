// All that this program uses of ssh2 beyond its documented interface. It is why package.json pins ssh2's version.
import type { Connection, ServerChannel } from 'ssh2';
import * as v from 'valibot';

declare module 'ssh2' {
  interface Connection {
    readonly _protocol: {
      ping(): void;
      readonly _handlers: {
        REQUEST_SUCCESS?: () => void;
        REQUEST_FAILURE?: () => void;
        CHANNEL_WINDOW_ADJUST(...details: unknown[]): void;
      };
    };
  }
}

const Window = v.object({ window: v.number(), packetSize: v.number() });

/** Sends the request that keeps a connection alive, which a client must answer, and calls back when it has. */
export function ping({ _protocol: protocol }: Connection, onAnswer: () => void): void {
  const answerWith = (handler: (() => void) | undefined): void => {
    protocol._handlers.REQUEST_SUCCESS = handler;
    protocol._handlers.REQUEST_FAILURE = handler;
  };
  answerWith(() => {
    answerWith(undefined);
    onAnswer();
  });
  protocol.ping();
}

/** How many more bytes a channel's client allows, and how many in one packet. */
export function windowOf({ outgoing }: ServerChannel): v.InferOutput<typeof Window> {
  return v.parse(Window, outgoing);
}

/** Calls back whenever a client has made room in a window. */
export function onWindowAdjust({ _protocol: { _handlers: handlers } }: Connection, listener: () => void): void {
  const adjust = handlers.CHANNEL_WINDOW_ADJUST;
  handlers.CHANNEL_WINDOW_ADJUST = (...details) => {
    adjust(...details);
    listener();
  };
}
