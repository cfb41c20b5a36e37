import { useState } from 'react';
import { clamp, windowStart } from '../../core/lists.ts';
import { useInputEvents } from './use-keys.ts';
import { TARGET, useIsTouch } from './use-touch.ts';

/**
 * Returns the index of the first item in view, in a list that shows `visible` of its `count` items. The list follows
 * the item that has the focus. On a touch screen, swipes scroll it, and a tap on an item in view does not move it.
 */
export function useScrollWindow(count: number, visible: number, focus: number): number {
  const isTouch = useIsTouch();
  const centered = windowStart(count, visible, focus);
  const [{ offset, followed }, setPlace] = useState({ offset: 0, followed: '' });
  const last = Math.max(0, count - visible);
  const first = Math.min(Math.round(offset), last);
  const following = `${focus} ${visible}`;
  useInputEvents((input) => {
    if (input.kind === 'swipe') setPlace({ followed, offset: clamp(offset + input.by / TARGET.height, 0, last) });
  });
  if (!isTouch) return centered;
  if (followed !== following) {
    const isOutOfView = focus >= 0 && (focus < first || focus >= first + visible);
    setPlace({ followed: following, offset: isOutOfView ? centered : offset });
  }
  return first;
}
