import { setFlagsFromString } from 'node:v8';

/**
 * Sets V8 flags that keep the heap small, since the garbage from each frame would otherwise make the process several
 * times larger. A server's young generation may still grow, or garbage collection would take a fifth of its time.
 */
export function keepHeapSmall(use: 'one terminal' | 'server'): void {
  if (use === 'one terminal') setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
