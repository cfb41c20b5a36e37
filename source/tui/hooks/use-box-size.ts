import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** The width and height of a box, in cells. */
export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

/** The size that flexbox has given the box with this ref. It is 0 by 0 at first, but is right before any frame shows. */
export function useBoxSize(): [ref: RefObject<DOMElement | null>, size: BoxSize] {
  const ref = useRef<DOMElement>(null);
  const [size, setSize] = useState<BoxSize>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { width, height } = ref.current === null ? size : measureElement(ref.current);
    // A hidden box has no size, and keeps the last one that it had.
    if (width > 0 && (width !== size.width || height !== size.height)) setSize({ width, height });
  });
  return [ref, size];
}
