import type { ServerChannel, Connection as SshClient } from 'ssh2';
import { PacedOutput } from '../shared/paced-output.ts';
import { onWindowAdjust, ping, windowOf } from './ssh2-internals.ts';

/**
 * How many packets of output an OpenSSH client may leave unacknowledged before it counts as stalled. A healthy client
 * acknowledges (with an ssh window adjustment) about every three packets, or every eight in the HPN-SSH fork.
 */
const OPENSSH_PACKETS = 8;

/** An ssh client's connection, and the software name that the client reported. */
export interface SshPeer {
  readonly ssh: SshClient;
  readonly software: string;
}

/**
 * Wraps an ssh channel as a terminal output stream that applies backpressure when the client falls behind. Pings
 * normally detect a slow client, but OpenSSH answers pings even while the user's terminal is frozen. So an OpenSSH
 * client also counts as behind when its ssh flow-control window has shrunk by several packets. Other clients count as
 * behind only at an empty window, because some healthy ones refill the window only after a megabyte of output.
 */
export function channelOutput(channel: ServerChannel, { ssh, software }: SshPeer): PacedOutput {
  const { window, packetSize } = windowOf(channel);
  const minWindow = Math.max(1, software.startsWith('OpenSSH') ? window - OPENSSH_PACKETS * packetSize : 0);
  const output = new PacedOutput({
    isOpen: () => channel.writable,
    write: (text) => channel.write(text),
    ping: (onAnswer) => ping(ssh, onAnswer),
    isFull: () => windowOf(channel).window < minWindow,
  });
  onWindowAdjust(ssh, () => output.update());
  return output;
}
