// One-step lookahead: these functions use the real rules to compute the state after a hypothetical move.

import { seedState } from '../../../core/random.ts';
import type { DeedAction } from '../model/actions.ts';
import type { Throw } from '../model/dice.ts';
import type { EffectOf, Offer } from '../model/effects.ts';
import type { Table } from '../model/table.ts';
import { pendingDebts } from '../model/table.ts';
import { Banker } from './banker.ts';
import { runAgenda } from './phases/agenda.ts';
import { goBankrupt } from './phases/bankruptcy.ts';
import { advance, applyRoll, goTo, movePiece } from './phases/movement.ts';
import { manageDeed } from './phases/portfolio.ts';
import { buyDeed } from './phases/purchase.ts';
import { executeTrade } from './phases/trade.ts';

/** A fixed random state for simulating a move. It matters only if a card asks for an extra roll of the dice. */
const LOOKAHEAD_RANDOM = seedState('what if');

const NO_CARDS: Table['decks'] = { chance: [], community: [] };

/** Returns the state that would result if a seat built on, sold from, mortgaged or unmortgaged a deed. */
export function afterDeedAction(table: Table, seat: number, action: DeedAction): Table {
  return simulate(table, (banker) => manageDeed(banker, seat, action));
}

/** Returns the state that would result if a seat bought a deed from the bank. The seat's cash may go negative. */
export function afterPurchase(table: Table, seat: number, square: number, price: number): Table {
  return simulate(table, (banker) => buyDeed(banker, seat, square, price));
}

/** Returns the state that would result from a trade, including any mortgage interest. Cash may go negative. */
export function afterTrade(table: Table, offer: Offer): Table {
  return simulate(table, (banker) => {
    banker.table.agenda = [];
    executeTrade(banker, offer);
    for (const effect of banker.table.agenda) if (effect.kind === 'pay') banker.pay(effect);
    banker.table.agenda = table.agenda;
  });
}

/** Returns the state that would result from moving a piece, with only the landing square's effects pending. */
export function afterLanding(table: Table, effect: EffectOf<'move'>): Table {
  return simulate({ ...table, agenda: [] }, (banker) => movePiece(banker, effect));
}

/** Returns the state that would result from a payment. The payer's cash may go negative. */
export function afterPayment(table: Table, payment: EffectOf<'pay'>): Table {
  return simulate(table, (banker) => banker.pay(payment));
}

/** Returns the state that would result if a seat went bankrupt over its current debt. */
export function afterBankruptcy(table: Table, seat: number): Table {
  return simulate(table, (banker) => goBankrupt(banker, seat, false));
}

/** Returns the state that would result from a roll of the dice, if the decks were in the given order. */
export function afterRoll(table: Table, thrown: Throw, decks: Table['decks']): Table {
  return playOn(table, decks, (banker) => applyRoll(banker, table.turn, thrown));
}

/** Returns the state that would result from the choice of a square, if the decks were in the given order. */
export function afterGoing(table: Table, destination: number, decks: Table['decks'] = NO_CARDS): Table {
  return playOn(table, decks, (banker) => goTo(banker, table.turn, destination));
}

/** Returns the state after the second move of a pending Advance, with debts left open and other decisions skipped. */
export function afterAdvance(table: Table): Table {
  const pending = table.agenda.find((effect) => effect.kind === 'advance');
  if (pending === undefined) return table;
  return simulate({ ...table, agenda: [] }, (banker) => {
    advance(banker, pending.seat);
    banker.schedule(pendingDebts(table));
  });
}

function playOn(table: Table, decks: Table['decks'], move: (banker: Banker) => void): Table {
  const banker = new Banker({ table, chance: decks.chance, community: decks.community, random: LOOKAHEAD_RANDOM });
  move(banker);
  runAgenda(banker);
  return banker.table;
}

function simulate(table: Table, change: (banker: Banker) => void): Table {
  const banker = new Banker({ table, ...NO_CARDS, random: LOOKAHEAD_RANDOM });
  change(banker);
  return banker.table;
}
