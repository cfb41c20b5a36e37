import type { RivalId } from '../../core/game/rivals.ts';

/** The parameters by which a rival's Monopoly differs from that of a plain bot of its level. */
export interface Style {
  /** How often, in percent, the easy bot takes a chance to buy or to bid. */
  readonly eagerness: number;
  /** How much the hard bot fears having to sell a house that it builds, as a multiple of the usual fear. */
  readonly caution: number;
  /** The cash that the hard bot keeps in hand when it builds, in salaries. */
  readonly savings: number;
  /** The most that the easy or normal bot bids for an ordinary deed, as a multiple of its price. */
  readonly bidding: number;
  /** What a railroad is worth to the bot beyond its real value, as a share of its price. */
  readonly railroadPremium: number;
  readonly buildsHotels: boolean;
  /** Whether the bot makes offers more often than others of its level, and thinks of every kind of trade. */
  readonly isDealer: boolean;
  /** Whether the bot pays other bots what a hard one would ask. That keeps a rival who trades more within its level. */
  readonly isGenerous: boolean;
  /** The least and the most of its opening price, in percent, that the bot adds in order to haggle it away. */
  readonly markup: readonly [number, number];
}

/** The style of a bot that is only a level. */
export const PLAIN: Style = {
  eagerness: 50,
  caution: 1,
  savings: 0,
  bidding: 1,
  railroadPremium: 0,
  buildsHotels: true,
  isDealer: false,
  isGenerous: false,
  markup: [13, 22],
};

/** Each rival's style, with the habit that it shows as a phrase to follow the rival's name. */
export const STYLES: Readonly<Record<RivalId, Style & { readonly habit: string }>> = {
  pip: { ...PLAIN, habit: 'buys everything in sight', eagerness: 100 },
  moss: { ...PLAIN, habit: 'saves up and waits for bargains', eagerness: 35, bidding: 0.75 },
  rusty: { ...PLAIN, habit: 'loves railroads', railroadPremium: 0.75, isGenerous: true },
  hazel: { ...PLAIN, habit: 'hoards houses, and builds no hotel', buildsHotels: false },
  mags: { ...PLAIN, habit: 'is always dealing', isDealer: true, isGenerous: true },
  bruno: { ...PLAIN, habit: 'hates to lose an auction', bidding: 1.5 },
  vix: { ...PLAIN, habit: 'asks high, and spends everything on houses', caution: 0, markup: [21, 24] },
  olive: { ...PLAIN, habit: 'asks a fair price, and keeps cash in hand', savings: 0.75, markup: [11, 14] },
};
