import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { clickHandlers } from '../../terminal/clicks.ts';
import { useViewport } from '../hooks/use-viewport.ts';

interface Props extends BoxProps {
  readonly onClick: (() => void) | undefined;
  readonly children: ReactNode;
}

/** A `Box` that can be clicked, while its screen is in front. */
export function Clickable({ onClick, ...box }: Props): ReactElement {
  const { isActive } = useViewport();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null || onClick === undefined || !isActive) return undefined;
    clickHandlers.set(element, onClick);
    return () => void clickHandlers.delete(element);
  }, [onClick, isActive]);
  return <Box ref={ref} flexShrink={0} {...box} />;
}
