import type { PlainRoutine } from '../../../../core/game/plain-text.ts';
import { formatMonopolyAction } from '../../model/actions.ts';
import type { MonopolyEvent } from '../../model/events.ts';
import { money } from '../../model/money.ts';
import { type MonopolyView, phaseOf } from '../../model/table.ts';
import { routineMove } from '../../rules/routine-moves.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import { narrateMonopoly, partyName } from '../narration.ts';

/** Returns the move that plain-text mode makes without asking, with a line that explains a forced pass, or null. */
export function routineFor(
  view: MonopolyView,
  log: readonly (readonly MonopolyEvent[])[],
  endsTurns: boolean,
): PlainRoutine | null {
  const { table, seat } = view;
  const phase = phaseOf(table);
  const action = routineMove(view, log, endsTurns);
  if (action === null || seat === null) return null;
  const move = formatMonopolyAction(action);
  if (phase.kind !== 'auction') return { move, reason: null };
  const { name } = deedAt(table.squares, phase.square);
  const bid = money(table, phase.bid + 1);
  const text = `${partyName(table, seat)} cannot raise the ${bid} to bid for ${name}, and so passes.`;
  return { move, reason: { text, replaces: narrateMonopoly({ type: 'withdrew', seat, square: phase.square }, view) } };
}
