import { useEffect, useState } from 'react';
import { useKeys } from './use-keys.ts';

/** The state of an animation, and a way to skip to its end. */
export interface Animation<Frame> {
  /** The animation frame to draw, or null once the animation has finished. */
  readonly frame: Frame | null;
  finish(): void;
}

/** Plays a list of animation frames, each for its own duration. Any key press skips to the end. */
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
