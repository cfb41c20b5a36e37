import type { Duplex } from 'node:stream';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';

/** The send buffer size at which a client is dropped. Flow control is not enough, as a client can fake its replies. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** How long a client gets to read its remaining output and disconnect before its socket is destroyed. */
export const LINGER_MS = 1500;

/** Rate-limits a socket's input, and disconnects a client that keeps sending without reading the responses. */
export function limitTraffic(
  socket: Duplex,
  { clock, limits }: Pick<LobbyOptions, 'clock' | 'limits'>,
  onCutOff: (reason: string) => void,
): void {
  const traffic = new RateLimit(clock, limits.trafficBurst, limits.trafficPerSecond);
  const pause = new Timer(clock);
  socket.once('close', () => pause.stop());
  socket.on('data', (chunk: Buffer) => {
    const waitMs = traffic.overspend(chunk.length);
    if (socket.writableLength > MAX_UNSENT_BYTES) {
      onCutOff('not reading');
      socket.destroy();
    } else if (waitMs > 0) {
      // A burst of input may only be a long paste, so pause the socket instead of disconnecting the client.
      socket.pause();
      pause.start(waitMs, () => socket.resume());
    }
  });
}
