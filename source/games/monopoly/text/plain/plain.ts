import type { PlainText } from '../../../../core/game/plain-text.ts';
import { ok } from '../../../../core/result.ts';
import { money, signOf } from '../../model/money.ts';
import { type MonopolyView, phaseOf, type Table } from '../../model/table.ts';
import { boardChanges, wholeBoard } from './board.ts';
import { expandAnswer, parseBidLimit, promptFor } from './prompt.ts';
import { OFFERS_REQUEST, REQUESTS } from './requests.ts';

/** The plain-text interface of quick Monopoly, which classic Monopoly extends. */
export const quickPlain: PlainText<MonopolyView> = {
  notes: ({ table }) => (table.title === null ? [] : [`The board is ${table.title}.`]),
  requests: REQUESTS,
  board: {
    isDue: ({ table }) => phaseOf(table).kind === 'roll',
    whole: ({ table }) => wholeBoard(table),
    changes: ({ table }, before) => boardChanges(table, before?.table ?? null),
  },
  prompt: promptFor,
  toMove: (view, answer) => ok(expandAnswer(view, inDollars(view.table, answer))),
  toInstruction: (view, answer) => parseBidLimit(view, inDollars(view.table, answer)),
};

/** The plain-text interface of classic Monopoly: that of quick Monopoly, plus help on trading and an `offers` query. */
export const classicPlain: PlainText<MonopolyView> = {
  ...quickPlain,
  notes: (view) => [
    ...quickPlain.notes(view),
    `A trade waits for its answer. An offer, as in offer 1 give 3 ${money(view.table, 100)} get 6, stands for a round while play goes on: it takes accept 0, reject 0 or withdraw 1. To hear a price, type ask 1 get 6.`,
  ],
  requests: [...REQUESTS, OFFERS_REQUEST],
};

/** Replaces the board's currency symbol in a typed line with `$`, the only symbol that the move parser accepts. */
function inDollars({ rules: { currency } }: Table, line: string): string {
  const sign = signOf(currency).replace(/[$()*.?[\\\]^{|}]/g, '\\$&');
  const digits = '(\\d+(?:,\\d{3})*)';
  // In `3 £ 100`, the £ goes with 100 if the board writes its symbol before amounts, and otherwise with 3.
  const [before, after] = [`(?<![^ ,])${sign} ?${digits}`, `${digits} ?${sign}(?![^ ,])`];
  const patterns = currency.before === '' ? [after, before] : [before, after];
  return sign === '\\$'
    ? line
    : patterns.reduce((text, pattern) => text.replace(new RegExp(pattern, 'gi'), '$$$1'), line);
}
