import { setFlagsFromString } from 'node:v8';

/**
 * Sets V8 flags that keep the heap small. Without the flags, the garbage from drawing each frame would make the process
 * several times larger. On a server, V8 is still allowed to enlarge the heap's young generation, because with a small
 * one the server would spend a fifth of its time collecting garbage.
 */
export function keepHeapSmall(use: 'one terminal' | 'server'): void {
  if (use === 'one terminal') setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
