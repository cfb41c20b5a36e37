// The conditions on which Monopoly bots trade. Two players who trade gain at the expense of the others, so a bot that
// accepted any gain, however small, would leave nearly all the benefit to its partner.

import type { Level } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';

/** The conditions on which a bot accepts a trade. */
export interface Demands {
  /** The bot's minimum gain in win probability from a trade, as a fraction of its partner's gain. */
  readonly minGainShare: number;
  /**
   * How reluctant a bot is to help a trading partner who would be ahead after the trade. The partner's lead in win
   * probability is multiplied by this number and added to `minGainShare`.
   */
  readonly leaderPenalty: number;
  /** Whether the bot judges by the worst that may be about to happen, rather than by the likeliest. */
  readonly isWary: boolean;
  /** Extra cash that a wary bot demands, as a fraction of the face value of the deeds in the trade. */
  readonly safetyMargin: number;
  /**
   * How much win probability a bot is willing to lose, in a game that is still open, on a trade that completes a colour
   * set for both sides. Two-player games are zero-sum, so without this concession they would have no trades.
   */
  readonly setSwapBonus: number;
  /** What a railroad is worth to the bot beyond its real value, as a fraction of its price. */
  readonly railroadPremium: number;
}

/** The conditions of a player who takes any trade that raises their own chance to win. Hints advise by these. */
export const ANY_GAIN: Demands = {
  minGainShare: 0,
  leaderPenalty: 0,
  isWary: false,
  safetyMargin: 0,
  setSwapBonus: 0,
  railroadPremium: 0,
};

const WARY: Demands = { ...ANY_GAIN, isWary: true };

/** Who sits across the table from a bot in a trade. */
export type Partner = 'person' | 'bot';

/** Returns which kind of trading partner sits in a seat. */
export function partnerIn({ players }: Table, seat: number): Partner {
  return at(players, seat).bot ? 'bot' : 'person';
}

/**
 * The conditions on which each bot level accepts a trade that another player proposes. A person may have spotted an
 * error in the bot's evaluation, or have further deals in mind. Another bot judges just as this one does.
 */
export const DEMANDS: Readonly<Record<Level, Readonly<Record<Partner, Demands>>>> = {
  easy: {
    person: { ...WARY, minGainShare: 0.5, leaderPenalty: 4, safetyMargin: 0.05, setSwapBonus: 0.09 },
    bot: { ...ANY_GAIN, minGainShare: 0.25, setSwapBonus: 0.1 },
  },
  normal: {
    person: { ...WARY, minGainShare: 1, leaderPenalty: 14, safetyMargin: 0.25, setSwapBonus: 0.07 },
    bot: { ...ANY_GAIN, minGainShare: 0.4, leaderPenalty: 2, setSwapBonus: 0.1 },
  },
  hard: {
    person: { ...WARY, minGainShare: 1.4, leaderPenalty: 14, safetyMargin: 0.45, setSwapBonus: 0.075 },
    bot: { ...ANY_GAIN, minGainShare: 1.4, leaderPenalty: 14, setSwapBonus: 0.11 },
  },
};

/**
 * The conditions for a pitch, which is a trade that a bot proposes itself. Another player chooses the deeds of an offer
 * to suit themselves. Here the bot chooses them, so the conditions are lenient.
 */
export const PITCH_DEMANDS: Demands = { ...ANY_GAIN, minGainShare: 0.25, setSwapBonus: 0.02 };

/** Returns the same conditions for both kinds of partner. */
export function forAnyone(demands: Demands): Record<Partner, Demands> {
  return { person: demands, bot: demands };
}
