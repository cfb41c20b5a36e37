import type { PlainText } from '../../../core/game.ts';
import { ok } from '../../../core/result.ts';
import { type MonopolyView, phaseOf } from '../table.ts';
import { boardChanges, wholeBoard } from './board.ts';
import { expandAnswer, promptFor } from './prompt.ts';
import { REQUESTS } from './requests.ts';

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
};
