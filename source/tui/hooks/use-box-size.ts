import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** The width and height of a box, in cells. */
export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

/** Returns a ref for a `Box`, and its size, measured before drawing. Guessing the size right avoids a re-render. */
export function useBoxSize(
  guess: BoxSize = { width: 0, height: 0 },
): [ref: RefObject<DOMElement | null>, size: BoxSize] {
  const ref = useRef<DOMElement>(null);
  const [size, setSize] = useState(guess);
  useLayoutEffect(() => {
    const { width, height } = ref.current === null ? size : measureElement(ref.current);
    // A hidden box measures zero, so its last visible size is kept.
    if (width > 0 && (width !== size.width || height !== size.height)) setSize({ width, height });
  });
  return [ref, size];
}
