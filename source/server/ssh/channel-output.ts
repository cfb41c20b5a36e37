import type { ServerChannel, Connection as SshClient } from 'ssh2';
import { PacedOutput } from '../shared/paced-output.ts';
import { onWindowAdjust, ping, windowOf } from './ssh2-internals.ts';

/** OpenSSH makes room in its window once its terminal has taken three packets' worth, and its HPN variant eight. */
const OPENSSH_PACKETS = 8;

/** An ssh client, and the name that its software gave. */
export interface SshPeer {
  readonly ssh: SshClient;
  readonly software: string;
}

/**
 * A channel as a screen's output. OpenSSH answers pings even while its terminal is frozen, but that shows in its window.
 * Other clients' windows tell nothing, since some make no room until a whole megabyte has come.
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
