import type { Level } from '../../../core/game.ts';
import type { Demands } from './appraisal.ts';

/** What each level asks of a trade that somebody else has thought of. */
export const DEMANDS: Readonly<Record<Level, Demands>> = {
  easy: { share: 0.5, lead: 4, margin: 0.05, haggling: 0.03, goodwill: 0.1 },
  normal: { share: 1, lead: 14, margin: 0.25, haggling: 0.05, goodwill: 0.1 },
  hard: { share: 1.4, lead: 14, margin: 0.35, haggling: 0.05, goodwill: 0.11 },
};

/** What a bot asks of a trade that it has thought of itself. It is less, since nobody picked the deeds to trip it up. */
export const OWN_IDEA: Demands = { share: 0.25, lead: 0, margin: 0, haggling: 0, goodwill: 0.02 };
