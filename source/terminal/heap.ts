import { setFlagsFromString } from 'node:v8';

/**
 * Keeps the heap near what is in use. Each frame leaves garbage behind, which V8 would otherwise answer by letting the
 * process grow to several times its size.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
