import type { PlainText } from '../../../core/game.ts';
import { ok } from '../../../core/result.ts';
import { type MonopolyView, phaseOf } from '../table.ts';
import { boardChanges, wholeBoard } from './board.ts';
import { expandAnswer, limitOf, promptFor } from './prompt.ts';
import { OFFERS_REQUEST, REQUESTS } from './requests.ts';

/** Monopoly in plain lines. */
export const monopolyPlain: PlainText<MonopolyView> = {
  notes: [],
  requests: REQUESTS,
  board: {
    isDue: ({ table }) => phaseOf(table).kind === 'roll',
    whole: ({ table }) => wholeBoard(table),
    changes: ({ table }, before) => boardChanges(table, before?.table ?? null),
  },
  prompt: promptFor,
  toMove: (view, answer) => ok(expandAnswer(view, answer)),
  toInstruction: limitOf,
};

/** Monopoly with trades in plain lines. */
export const dealingPlain: PlainText<MonopolyView> = {
  ...monopolyPlain,
  notes: [
    'A trade waits for its answer. An offer, as in offer 1 give 3 $100 get 6, stands for a round while play goes on: it takes accept 0, reject 0 or withdraw 1. To hear a price, type ask 1 get 6.',
  ],
  requests: [...REQUESTS, OFFERS_REQUEST],
};
