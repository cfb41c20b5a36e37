import { MONOPOLY_TABLES as monopoly } from './monopoly/tables.ts';
import type { TourTable } from './table.ts';
import { UNO_TABLES as uno } from './uno/tables.ts';

/** The tables of the Tour, from the gentlest to the hardest. */
export const TOUR: readonly TourTable[] = [
  monopoly.firstDeeds,
  uno.firstHand,
  monopoly.building,
  uno.catching,
  monopoly.auction,
  monopoly.firstTrade,
  uno.bluff,
  monopoly.debt,
  uno.teams,
  monopoly.shortage,
  uno.stacking,
  monopoly.speedDie,
  uno.flip,
  monopoly.jail,
  monopoly.london,
  uno.challenge,
  monopoly.haggling,
  uno.noMercy,
  uno.final,
  monopoly.final,
];

/** Returns the table of the Tour that has an id, if there is one. */
export function findTourTable(id: string | undefined): TourTable | undefined {
  return TOUR.find((table) => table.id === id);
}
