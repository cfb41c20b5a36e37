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

/** Each rival's style, with the habit that it shows as a phrase to follow the rival's name. */
export const STYLES: Readonly<Record<RivalId, Style & { readonly habit: string }>> = {
  pip: { ...PLAIN, habit: 'cannot wait to play a wild', rushesWilds: true },
  moss: { ...PLAIN, habit: 'daydreams, and forgets to call Uno', forgetfulness: 1.8 },
  rusty: { ...PLAIN, habit: 'keeps to one favourite colour', favouriteColors: ['red', 'orange'] },
  hazel: { ...PLAIN, habit: 'hoards action cards', hoardsActions: true },
  mags: { ...PLAIN, habit: 'is curious, and challenges everything', suspicion: Number.POSITIVE_INFINITY },
  bruno: { ...PLAIN, habit: 'holds grudges', holdsGrudges: true },
  vix: { ...PLAIN, habit: 'bluffs', bluffing: 14 },
  olive: { ...PLAIN, habit: 'never bluffs, and seldom challenges', suspicion: 0.7, bluffing: -100 },
};
