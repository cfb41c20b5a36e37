import type { PlainText } from '../../../../core/game/plain-text.ts';
import type { MonopolyEvent } from '../../model/events.ts';
import { type MonopolyView, phaseOf } from '../../model/table.ts';
import { toInstructions, toMove } from './answers.ts';
import { boardChanges, wholeBoard } from './board.ts';
import { helpFor } from './help.ts';
import { promptFor } from './prompt.ts';
import { recount } from './recount.ts';
import { OFFERS_REQUEST, REQUESTS } from './requests.ts';
import { routineFor } from './routine.ts';

/** The plain-text interface of quick Monopoly, which classic Monopoly extends. */
export const quickPlain: PlainText<MonopolyView, MonopolyEvent> = {
  notes: ({ table }) => (table.title === null ? [] : [`The board is ${table.title}.`]),
  help: helpFor,
  requests: REQUESTS,
  board: {
    isDue: ({ table }) => phaseOf(table).kind === 'roll',
    whole: ({ table }) => wholeBoard(table),
    changes: ({ table }, before) => boardChanges(table, before?.table ?? null),
  },
  prompt: promptFor,
  toMove,
  toInstructions,
};

/** The plain-text interface of classic Monopoly, which adds trades, auctions and turns that have to be ended. */
export const classicPlain: PlainText<MonopolyView, MonopolyEvent> = {
  ...quickPlain,
  notes: (view, isHotSeat) => [
    ...quickPlain.notes(view, isHotSeat),
    'Before you roll, you can build, mortgage and offer trades.',
  ],
  requests: [...REQUESTS, OFFERS_REQUEST],
  recount,
  routine: routineFor,
};
