import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import { GLANCE_MS } from '../../../core/exposure.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { clickHandlers } from '../../../terminal/input/clicks.ts';
import { MovesExposureContext, useExposure } from '../../hooks/use-exposure.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { LeaveFieldContext } from '../../hooks/use-text-field.ts';
import { useViewport } from '../../hooks/use-viewport.ts';

interface Props extends BoxProps {
  readonly onClick: (() => void) | undefined;
  /** Identifies a button's action. Clicks are ignored briefly after it changes, as they were meant for the old one. */
  readonly meaning?: unknown;
  readonly children: ReactNode;
}

/** A clickable `Box`. It ignores clicks while its screen is inactive, and until the player has had time to see it. */
export function Clickable({ onClick, meaning, ...box }: Props): ReactElement {
  const { isActive } = useViewport();
  const { admits } = useContext(TerminalContext);
  const moves = useContext(MovesExposureContext);
  const exposure = useExposure(meaning);
  const leaveField = useContext(LeaveFieldContext);
  const isEnabled = onClick !== undefined && (isActive || leaveField !== null);
  const ref = useRef<DOMElement>(null);
  // A click that closes a field runs the handler that knows the field's answer, unless that answer removed the target.
  const click = useStableHandler(() => ref.current !== null && onClick?.());
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null || !isEnabled) return undefined;
    clickHandlers.set(element, () => {
      if (!admits(moves, GLANCE_MS) || !admits(exposure, GLANCE_MS)) return;
      if (leaveField === null) click();
      else leaveField(click);
    });
    return () => void clickHandlers.delete(element);
  }, [click, isEnabled, leaveField, admits, moves, exposure]);
  return <Box ref={ref} flexShrink={0} {...box} />;
}
