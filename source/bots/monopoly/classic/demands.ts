import type { Level } from '../../../core/game.ts';
import type { Demands } from './appraisal.ts';

/** The conditions on which each bot level accepts a trade that another player proposes. */
export const DEMANDS: Readonly<Record<Level, Demands>> = {
  easy: { share: 0.5, lead: 4, margin: 0.05, haggling: 0.03, goodwill: 0.1 },
  normal: { share: 1, lead: 14, margin: 0.25, haggling: 0.05, goodwill: 0.1 },
  hard: { share: 1.4, lead: 14, margin: 0.35, haggling: 0.05, goodwill: 0.11 },
};

/** A bot's conditions for a trade that it proposes. They are lenient, as no rival chose the deeds to exploit it. */
export const OWN_IDEA: Demands = { share: 0.25, lead: 0, margin: 0, haggling: 0, goodwill: 0.02 };
