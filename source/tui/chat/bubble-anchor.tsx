import { Box, type DOMElement } from 'ink';
import { createContext, type ReactElement, useContext, useLayoutEffect, useRef } from 'react';
import { useViewport } from '../hooks/use-viewport.ts';

/** Where a player's bubble starts, and the arrow with which it points at their name. */
export interface Anchor {
  readonly element: DOMElement;
  readonly arrow: '◄' | '▲';
}

/** Lets a seat say where it is drawn, or with null that it no longer is. Without a chat, nobody listens. */
export const AnchorContext = createContext<((name: string, anchor: Anchor | null) => void) | null>(null);

interface Props {
  readonly name: string;
  readonly arrow: Anchor['arrow'];
  /** The cell, within the box that this is in. */
  readonly x: number;
  readonly y: number;
}

/** Marks the cell at which a player's words appear. It draws nothing. */
export function BubbleAnchor({ name, arrow, x, y }: Props): ReactElement | null {
  const setAnchor = useContext(AnchorContext);
  const { isActive } = useViewport();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (setAnchor === null || ref.current === null || !isActive) return undefined;
    setAnchor(name, { element: ref.current, arrow });
    return () => setAnchor(name, null);
  }, [setAnchor, name, arrow, isActive]);
  return setAnchor && <Box ref={ref} position="absolute" marginLeft={x} marginTop={y} />;
}
