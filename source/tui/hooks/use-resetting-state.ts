import { useState } from 'react';

/**
 * State that belongs to one occasion, such as one prompt: when `resetKey` changes, it is `initial` again.
 * This happens in the same render, so no key can meet a selection that is left over from the last prompt.
 */
export function useResettingState<Value>(resetKey: unknown, initial: Value): [Value, (value: Value) => void] {
  const [held, setHeld] = useState<{ readonly resetKey: unknown; readonly value: Value } | null>(null);
  const isCurrent = held !== null && held.resetKey === resetKey;
  if (held !== null && !isCurrent) setHeld(null);
  return [isCurrent ? held.value : initial, (value) => setHeld({ resetKey, value })];
}
