import type { Pace } from '../../storage/settings.ts';

/** The time that a bot's routine turn takes at each pace, in milliseconds. A table with none is unpaced. */
export const TURN_MS: Readonly<Record<Pace, number>> = { slow: 1600, normal: 900, fast: 300, instant: 0 };
