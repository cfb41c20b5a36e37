import { setFlagsFromString } from 'node:v8';

/**
 * The V8 flags for each use of the program. Drawing leaves so much garbage that with V8's defaults the process would be
 * several times larger. A server is allowed more, because it would spend a third of its time keeping its heap as small.
 */
const FLAGS = {
  'one terminal': '--semi-space-growth-factor=1 --heap-growing-percent=30',
  server: '--heap-growing-percent=100',
};

/** Tells V8 how far the heap of each thread may grow between collections. */
export function keepHeapSmall(use: keyof typeof FLAGS): void {
  setFlagsFromString(FLAGS[use]);
}
