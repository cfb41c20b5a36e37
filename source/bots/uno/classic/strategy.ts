import type { Random } from '../../../core/random.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Advice } from '../../advisor.ts';

/** The decisions in which the classic Uno bot levels differ. */
export interface Strategy {
  /** The percentage of times that the bot forgets to call Uno, to catch a missed call, or to jump in. */
  readonly lapsePercent: number;
  /** Whether the bot refuses to play a card, even if it has no other playable card. */
  avoids(card: Card, view: UnoView): boolean;
  /** Chooses a card to play. `playable` lists the indices of the playable cards in the hand, and is never empty. */
  play(view: UnoView, playable: readonly number[], random: Random): Advice<UnoAction>;
  /** Chooses the colour when the first card turned up in a deal is a wild. */
  firstColor(view: UnoView, random: Random): Color;
  /** Chooses the opponent to swap hands with after playing a 7. */
  swapWith(view: UnoView, random: Random): number;
  /** Whether to challenge the Wild Draw Four that `seat` has played. */
  challenges(view: UnoView, seat: number): boolean;
}
