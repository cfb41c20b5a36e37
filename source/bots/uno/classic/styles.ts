import type { RivalId } from '../../../core/game/rivals.ts';
import type { Color } from '../../../games/uno/card.ts';

/** The parameters by which a rival's Uno differs from that of a plain bot of its level. */
export interface Style {
  /** How often the bot forgets to call Uno, to catch or to jump in, as a multiple of its level's rate. */
  readonly forgetfulness: number;
  /** Whether the easy bot plays a wild whenever it can. */
  readonly rushesWilds: boolean;
  /** The colours, one for each side of the cards, that the normal bot plays and names before any other. */
  readonly favouriteColors: readonly Color[];
  /** Whether the normal bot keeps its action cards until it has no number to play. */
  readonly hoardsActions: boolean;
  /** Whether the normal bot aims at whoever last made it draw. */
  readonly holdsGrudges: boolean;
  /** How readily the bot challenges a drawing wild, as a multiple of its level's readiness. */
  readonly suspicion: number;
  /** What the hard bot adds to its score for a card that would be a bluff. */
  readonly bluffing: number;
}

/** The style of a bot that is only a level. */
export const PLAIN: Style = {
  forgetfulness: 1,
  rushesWilds: false,
  favouriteColors: [],
  hoardsActions: false,
  holdsGrudges: false,
  suspicion: 1,
  bluffing: 0,
};

/** Each rival's style. */
export const STYLES: Readonly<Record<RivalId, Style>> = {
  pip: { ...PLAIN, rushesWilds: true },
  moss: { ...PLAIN, forgetfulness: 1.8 },
  rusty: { ...PLAIN, favouriteColors: ['red', 'orange'] },
  hazel: { ...PLAIN, hoardsActions: true },
  mags: { ...PLAIN, suspicion: Number.POSITIVE_INFINITY },
  bruno: { ...PLAIN, holdsGrudges: true },
  vix: { ...PLAIN, bluffing: 24 },
  olive: { ...PLAIN, suspicion: 0.7, bluffing: -100 },
};
