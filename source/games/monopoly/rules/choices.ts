import { at } from '../../../core/lists.ts';
import { DEED_VERBS, type MonopolyAction } from '../model/actions.ts';
import type { EffectOf } from '../model/effects.ts';
import { deedsOf } from '../model/holdings.ts';
import { type MonopolyView, phaseOf, type Table } from '../model/table.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { checkAction } from './checks.ts';

const SIMPLE_MOVES = ['roll', 'pay', 'card', 'end', 'buy', 'accept', 'reject'] as const;

/** Returns suggested bids for an auction: a few small raises and the deed's price, if the bidder can afford them. */
export function usefulBids(table: Table, seat: number, auction: EffectOf<'auction'>): number[] {
  const { cash } = at(table.players, seat);
  const { price } = deedAt(table.squares, auction.square);
  const amounts = new Set([...[1, 10, 50, 100].map((raise) => auction.bid + raise), price]);
  return [...amounts].filter((amount) => amount > auction.bid && amount <= cash).sort((a, b) => a - b);
}

/**
 * Returns a seat's legal actions. In an auction, only a few sample bids are listed. The list never includes resigning,
 * proposing a trade, or answering or withdrawing a trade offer that stays open while play goes on.
 */
export function monopolyChoices({ table, seat }: MonopolyView): MonopolyAction[] {
  if (seat === null) return [];
  const phase = phaseOf(table);
  const deeds = deedsOf(table, seat);
  const bids = phase.kind === 'auction' ? usefulBids(table, seat, phase) : [];
  const destinations = phase.kind === 'destination' ? phase.squares : [];
  const candidates: MonopolyAction[] = [
    ...SIMPLE_MOVES.map((type) => ({ type })),
    ...destinations.map((destination): MonopolyAction => ({ type: 'go', destination })),
    ...bids.map((amount): MonopolyAction => ({ type: 'bid', amount })),
    { type: 'pass' },
    ...DEED_VERBS.flatMap((type) => deeds.map(({ index }) => ({ type, square: index }))),
    { type: 'bankrupt' },
  ];
  return candidates.filter((action) => checkAction(table, seat, action).ok);
}
