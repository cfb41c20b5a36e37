import type { Duplex } from 'node:stream';
import { RateLimit } from '../../lobby/access/rate-limit.ts';
import { Timer } from '../../lobby/clock.ts';
import type { LobbyOptions } from '../../lobby/lobby.ts';

/** Flow control trusts the client's word. One that has left this much unread is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** How long a client gets to take its last bytes and hang up. */
export const LINGER_MS = 1500;

/** Slows down a client that sends too much, and cuts off one that goes on sending without reading the answers. */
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
      // It may be only a long paste, so the client is slowed down and not cut off.
      socket.pause();
      pause.start(waitMs, () => socket.resume());
    }
  });
}
