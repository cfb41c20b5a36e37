// One-step lookahead: the table as a move would leave it, by the engine's own rules.

import { seedState } from '../../../core/random.ts';
import type { DeedAction } from '../model/actions.ts';
import type { Dice } from '../model/dice.ts';
import type { EffectOf, Offer } from '../model/effects.ts';
import type { Table } from '../model/table.ts';
import { Banker } from './banker.ts';
import { runAgenda } from './phases/agenda.ts';
import { goBankrupt } from './phases/bankruptcy.ts';
import { move, roll } from './phases/movement.ts';
import { manageDeed } from './phases/portfolio.ts';
import { buyDeed } from './phases/purchase.ts';
import { accept } from './phases/trade.ts';

/** Only a card that asks for a second throw would draw on this. */
const NO_DICE = seedState('what if');

/** The table as it would be after a seat builds, sells, mortgages or lifts. */
export function afterDeedAction(table: Table, seat: number, action: DeedAction): Table {
  return simulate(table, (banker) => manageDeed(banker, seat, action));
}

/** The table as it would be after a seat buys a deed from the bank. Its cash may be below zero. */
export function afterPurchase(table: Table, seat: number, square: number, price: number): Table {
  return simulate(table, (banker) => buyDeed(banker, seat, square, price));
}

/** The table as it would be after a trade and the interest on its mortgages. Cash may be below zero. */
export function afterTrade(table: Table, offer: Offer): Table {
  return simulate(table, (banker) => {
    banker.table.agenda = [];
    accept(banker, offer);
    for (const effect of banker.table.agenda) if (effect.kind === 'pay') banker.pay(effect);
    banker.table.agenda = table.agenda;
  });
}

/** The table as it would be once a piece has moved. Its agenda holds only what the square then asks for. */
export function afterLanding(table: Table, effect: EffectOf<'move'>): Table {
  return simulate({ ...table, agenda: [] }, (banker) => move(banker, effect));
}

/** The table as it would be after a payment. Cash may be below zero. */
export function afterPayment(table: Table, payment: EffectOf<'pay'>): Table {
  return simulate(table, (banker) => banker.pay(payment));
}

/** The table as it would be if a seat went bankrupt on its debt. */
export function afterBankruptcy(table: Table, seat: number): Table {
  return simulate(table, (banker) => goBankrupt(banker, seat, false));
}

/** The table as it would be after a throw of the dice, with the decks in this order. */
export function afterRoll(table: Table, dice: Dice, decks: Table['decks']): Table {
  const banker = new Banker({ table, chance: decks.chance, community: decks.community, random: NO_DICE });
  roll(banker, table.turn, dice);
  runAgenda(banker);
  return banker.table;
}

function simulate(table: Table, change: (banker: Banker) => void): Table {
  const banker = new Banker({ table, chance: [], community: [], random: NO_DICE });
  change(banker);
  return banker.table;
}
