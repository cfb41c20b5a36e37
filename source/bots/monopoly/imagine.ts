import type { DeedAction } from '../../games/monopoly/actions.ts';
import { Banker } from '../../games/monopoly/banker.ts';
import { manageDeed } from '../../games/monopoly/phases/portfolio.ts';
import type { Table } from '../../games/monopoly/table.ts';

/** Nothing that is imagined here throws dice, so any generator will do. */
const NO_DICE = [1, 0, 0, 0];

/** The table as it would be after a seat builds, sells, mortgages or lifts. */
export function afterDeedAction(table: Table, seat: number, action: DeedAction): Table {
  const banker = bankerAt(table);
  manageDeed(banker, seat, action);
  return banker.table;
}

function bankerAt(table: Table): Banker {
  return new Banker({ table, chance: [], community: [], random: NO_DICE });
}
