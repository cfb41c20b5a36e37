import { useEffect, useState } from 'react';
import { useKeys } from './use-keys.ts';

/** Plays some frames, each for its own time, and gives the one to draw now. After the last, or any key, that is null. */
export function useAnimation<Frame extends { readonly ms: number }>(frames: readonly Frame[]): Frame | null {
  const [played, setPlayed] = useState({ frames, count: 0 });
  const count = played.frames === frames ? played.count : 0;
  const frame = frames[count] ?? null;
  useEffect(() => {
    const ms = frames[count]?.ms;
    const timer = ms === undefined ? undefined : setTimeout(() => setPlayed({ frames, count: count + 1 }), ms);
    return () => clearTimeout(timer);
  }, [frames, count]);
  useKeys(() => frame !== null && setPlayed({ frames, count: frames.length }));
  return frame;
}
