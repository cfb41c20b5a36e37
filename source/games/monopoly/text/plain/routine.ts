import type { PlainRoutine } from '../../../../core/game/plain-text.ts';
import { formatMonopolyAction } from '../../model/actions.ts';
import type { MonopolyEvent } from '../../model/events.ts';
import { money } from '../../model/money.ts';
import { type MonopolyView, phaseOf } from '../../model/table.ts';
import { routineMove } from '../../rules/routine-moves.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import { partyName } from '../narration.ts';
import { isBuilding } from './recount.ts';

/** Returns the move that plain-text mode makes without asking, with a line that explains a forced pass, or null. */
export function routineFor(
  view: MonopolyView,
  log: readonly (readonly MonopolyEvent[])[],
  endsTurns: boolean,
): PlainRoutine | null {
  const { table, seat } = view;
  const phase = phaseOf(table);
  // A line may build a single house, which does not show that the player has finished building. With the building left
  // out of the log, a turn that has waited for a new set goes on waiting for as long as the player can build there.
  const action = routineMove(
    view,
    phase.kind === 'end' ? log.filter((events) => !events.some(isBuilding)) : log,
    endsTurns,
  );
  if (action === null) return null;
  const move = formatMonopolyAction(action);
  if (phase.kind !== 'auction') return { move, reason: null };
  const { name } = deedAt(table.squares, phase.square);
  const bid = money(table, phase.bid + 1);
  return { move, reason: `${partyName(table, seat)} cannot raise the ${bid} to bid for ${name}, and so passes.` };
}
