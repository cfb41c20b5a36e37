import type { Random } from '../../../core/random.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Advice } from '../../advisor.ts';

/** The decisions in which the Uno bot levels differ. */
export interface Strategy {
  /** The percentage of times that the bot forgets to call Uno, to catch a missed call, or to jump in. */
  readonly lapsePercent: number;
  /** Returns why the bot plays a card only if the rules force it to, or null if it has nothing against the card. */
  objectionTo(card: Card, view: UnoView): string | null;
  /** Chooses a card to play. `playable` lists the indices of the playable cards in the hand, and is never empty. */
  play(view: UnoView, playable: readonly number[], random: Random): Advice<UnoAction>;
  /** Chooses the colour for a wild that the bot did not play: one that was turned up or uncovered, or a Roulette. */
  nameColor(view: UnoView, random: Random): Advice<UnoAction>;
  /** Chooses the opponent to swap hands with after playing a 7. */
  swapWith(view: UnoView, random: Random): number;
  /** Whether to challenge the drawing wild that `seat` has played. */
  challenges(view: UnoView, seat: number): boolean;
}
