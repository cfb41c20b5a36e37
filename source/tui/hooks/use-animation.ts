import { useEffect, useState } from 'react';
import { useKeys } from './use-keys.ts';

/** An animation that is playing, or has played. */
export interface Animation<Frame> {
  /** The frame to draw now, or null after the last. */
  readonly frame: Frame | null;
  finish(): void;
}

/** Plays some frames, each for its own time. Any key finishes them. */
export function useAnimation<Frame extends { readonly ms: number }>(frames: readonly Frame[]): Animation<Frame> {
  const [played, setPlayed] = useState({ frames, count: 0 });
  const count = played.frames === frames ? played.count : 0;
  const frame = frames[count] ?? null;
  useEffect(() => {
    const ms = frames[count]?.ms;
    const timer = ms === undefined ? undefined : setTimeout(() => setPlayed({ frames, count: count + 1 }), ms);
    return () => clearTimeout(timer);
  }, [frames, count]);
  const finish = (): void => setPlayed({ frames, count: frames.length });
  useKeys(() => frame !== null && finish());
  return { frame, finish };
}
