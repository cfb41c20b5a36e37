import { setFlagsFromString } from 'node:v8';

/**
 * Keeps the heap near what is in use. Each frame leaves garbage behind, which V8 would otherwise answer by letting the
 * process grow to several times its size. A server lets its young generation grow, or it would spend a fifth of its
 * time collecting.
 */
export function keepHeapSmall(use: 'one terminal' | 'server'): void {
  if (use === 'one terminal') setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
