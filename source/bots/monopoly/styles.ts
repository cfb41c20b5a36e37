import type { RivalId } from '../../core/game/rivals.ts';

/** The parameters by which a rival's Monopoly differs from that of a plain bot of its level. */
export interface Style {
  /** How often, in percent, the easy bot takes a chance to buy or to bid. */
  readonly eagerness: number;
  /** The cash that the bot keeps for rent when it builds, as a multiple of what its level keeps. */
  readonly caution: number;
  /** The bot's highest bid, as a multiple of its level's. */
  readonly bidding: number;
  /** What a railroad is worth to the bot beyond its real value, as a share of its price. */
  readonly railroadPremium: number;
  readonly buildsHotels: boolean;
  /** Whether the bot makes offers twice as often as its level, and thinks of every kind of trade. */
  readonly isDealer: boolean;
  /** The least and the most of its opening price, in percent, that the bot adds in order to haggle it away. */
  readonly markup: readonly [number, number];
}

/** The style of a bot that is only a level. */
export const PLAIN: Style = {
  eagerness: 50,
  caution: 1,
  bidding: 1,
  railroadPremium: 0,
  buildsHotels: true,
  isDealer: false,
  markup: [13, 22],
};

/** Each rival's style. */
export const STYLES: Readonly<Record<RivalId, Style>> = {
  pip: { ...PLAIN, eagerness: 100 },
  moss: { ...PLAIN, eagerness: 35, bidding: 0.75 },
  rusty: { ...PLAIN, railroadPremium: 0.75 },
  hazel: { ...PLAIN, buildsHotels: false },
  mags: { ...PLAIN, isDealer: true },
  bruno: { ...PLAIN, bidding: 1.5 },
  vix: { ...PLAIN, caution: 0.25, markup: [21, 24] },
  olive: { ...PLAIN, caution: 2, markup: [11, 14] },
};
