import type { ServerChannel, Connection as SshClient } from 'ssh2';
import { PacedOutput } from '../shared/paced-output.ts';
import { onWindowAdjust, ping, windowOf } from './ssh2-internals.ts';

/** OpenSSH extends its flow-control window after its terminal consumes three packets, and HPN-SSH after eight. */
const OPENSSH_PACKETS = 8;

/** An ssh client's connection, and the software name that the client reported. */
export interface SshPeer {
  readonly ssh: SshClient;
  readonly software: string;
}

/**
 * Wraps an ssh channel as terminal output with backpressure. OpenSSH answers pings even while its terminal is frozen,
 * so its flow-control window is checked too. Other clients' windows are ignored, because some are not extended until a
 * whole megabyte has arrived.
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
