import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import { GLANCE_MS } from '../../../core/exposure.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { clickHandlers } from '../../../terminal/input/clicks.ts';
import { MovesExposure, useExposure } from '../../hooks/use-exposure.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

interface Props extends BoxProps {
  readonly onClick: (() => void) | undefined;
  /** Changes whenever a click on the same spot would come to mean something else, as with a new label or place. */
  readonly meaning?: unknown;
  readonly children: ReactNode;
}

/** A `Box` that can be clicked, while its screen is in front and once the player has had time to see it. */
export function Clickable({ onClick, meaning, ...box }: Props): ReactElement {
  const { isActive } = useViewport();
  const { admits } = useContext(TerminalContext);
  const moves = useContext(MovesExposure);
  const exposure = useExposure(meaning);
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null || onClick === undefined || !isActive) return undefined;
    clickHandlers.set(element, () => admits(moves, GLANCE_MS) && admits(exposure, GLANCE_MS) && onClick());
    return () => void clickHandlers.delete(element);
  }, [onClick, isActive, admits, moves, exposure]);
  return <Box ref={ref} flexShrink={0} {...box} />;
}
