import type { Random } from '../../../core/random.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import type { UnoAction } from '../../../games/uno/classic/actions.ts';
import type { UnoView } from '../../../games/uno/classic/view.ts';
import type { Advice } from '../../advisor.ts';

/** The decisions in which the levels differ. */
export interface Strategy {
  /** In how many of 100 chances it fails to call Uno, to catch someone who did not, or to jump in. */
  readonly lapses: number;
  /** Whether to leave a card in hand even if no other fits. */
  avoids(card: Card, view: UnoView): boolean;
  /** The move when the cards at these places in the hand, at least one, can be played. */
  play(view: UnoView, playable: readonly number[], random: Random): Advice<UnoAction>;
  /** The colour for a wild that was turned first. */
  firstColor(view: UnoView, random: Random): Color;
  /** The seat whose hand to take after a 7. */
  swapWith(view: UnoView, random: Random): number;
  /** Whether to challenge the Wild Draw Four of a seat. */
  challenges(view: UnoView, seat: number): boolean;
}
