import { useState } from 'react';

/**
 * Like `useState`, but the value returns to `initial` whenever `resetKey` changes. The reset happens in the same
 * render, so a key press never acts on a selection left over from the previous prompt.
 */
export function useResettingState<Value>(resetKey: unknown, initial: Value): [Value, (value: Value) => void] {
  const [held, setHeld] = useState<{ readonly resetKey: unknown; readonly value: Value } | null>(null);
  const isCurrent = held !== null && held.resetKey === resetKey;
  if (held !== null && !isCurrent) setHeld(null);
  // Setting a value that is already at its initial one stores nothing, so React can skip the render.
  return [isCurrent ? held.value : initial, (value) => setHeld(value === initial ? null : { resetKey, value })];
}
