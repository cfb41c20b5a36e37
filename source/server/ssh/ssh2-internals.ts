// Every use of ssh2's undocumented internals is in this file. They are why package.json pins ssh2's version.
import type { Connection, KexAlgorithm, ServerChannel } from 'ssh2';
import constants from 'ssh2/lib/protocol/constants.js';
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

/** Filters a list of key exchanges to those that ssh2 can use with the running version of Node. */
export function supportedKeyExchanges(names: readonly string[]): KexAlgorithm[] {
  return names.flatMap((name) => constants.SUPPORTED_KEX.filter((supported) => supported === name));
}

/** Sends an ssh keepalive request, which every client must answer, and calls back when the answer arrives. */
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

/** Returns an ssh channel's remaining flow-control window and maximum packet size, in bytes. */
export function windowOf({ outgoing }: ServerChannel): v.InferOutput<typeof Window> {
  return v.parse(Window, outgoing);
}

/** Calls a listener whenever an ssh client extends a channel's flow-control window. */
export function onWindowAdjust({ _protocol: { _handlers: handlers } }: Connection, listener: () => void): void {
  const adjust = handlers.CHANNEL_WINDOW_ADJUST;
  handlers.CHANNEL_WINDOW_ADJUST = (...details) => {
    adjust(...details);
    listener();
  };
}
