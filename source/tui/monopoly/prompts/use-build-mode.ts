import { useMemo } from 'react';
import { at } from '../../../core/lists.ts';
import { formatCount } from '../../../core/text.ts';
import type { DeedAction } from '../../../games/monopoly/model/actions.ts';
import { manageableDeedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, seatToAct, type Table } from '../../../games/monopoly/model/table.ts';
import { checkDeedAction, checkTiming } from '../../../games/monopoly/rules/checks.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { type BoardProps, queuedActionsOf } from '../board-props.ts';

/** The state of build mode, in which a player picks deeds on the board to build on, sell from or mortgage. */
export interface BuildMode {
  readonly seat: number;
  /** The game's public state as it will be after the moves, such as building, that the player queued out of turn. */
  readonly table: Table;
  readonly queuedMoves: number;
  /** The indexes of the squares that the player can select for building, selling houses or mortgaging. */
  readonly squares: readonly number[];
  readonly deed: BuyableSquare;
  readonly advice: string | undefined;
  /** Selects the deed on a square, unless it is not one of `squares`. */
  pick(square: number): void;
}

/**
 * Returns the state of build mode, in which a player builds, sells houses and mortgages, or null if the mode is off. If
 * the player was looking at one of their own deeds when the mode began, that deed starts selected. Otherwise the
 * selection starts on a deed that the player can do something with.
 */
export function useBuildMode({ snapshot, builder }: BoardProps): BuildMode | null {
  const seat = builder?.seat ?? null;
  const { view, instructions } = snapshot;
  const [picked, setPicked] = useResettingState<number | null>(seat, null);
  const planned = useMemo(() => {
    if (seat === null) return null;
    const moves = seat === view.seat ? queuedActionsOf(instructions).filter((move) => 'square' in move) : [];
    // A player can queue moves, such as building, to be made later. Show the board as if those moves had been made. Do
    // not do so while the game is waiting for this player, because a sale or mortgage that they choose now would happen
    // before the queued moves.
    const table = (seat === seatToAct(view.table) ? [] : moves).reduce(
      (before, move) => (checkDeedAction(before, seat, move).ok ? afterDeedAction(before, seat, move) : before),
      view.table,
    );
    const deeds = manageableDeedsOf(table, seat);
    return {
      seat,
      table,
      deeds,
      queuedMoves: moves.length,
      squares: deeds.map(({ index }) => index),
      advice: adviceFor(table, seat, moves.length),
    };
  }, [view, seat, instructions]);
  if (planned === null) return null;
  const { table, deeds, squares } = planned;
  const deed =
    deeds.find(({ index }) => index === (picked ?? builder?.square)) ??
    firstDeedToManage(table, planned.seat, deeds) ??
    deeds[0];
  if (deed === undefined) return null;
  // Store the deed that was selected by default, so that the selection does not jump after the player builds there.
  if (picked === null) setPicked(deed.index);
  return {
    ...planned,
    deed,
    pick: (square) => squares.includes(square) && setPicked(square),
  };
}

/**
 * Returns the first deed that a player can build on or unmortgage. If the player is raising cash, such as for a debt,
 * the function instead looks for a deed that can be mortgaged or that has a house to sell.
 */
function firstDeedToManage(table: Table, seat: number, deeds: readonly BuyableSquare[]): BuyableSquare | undefined {
  const isRaising = seat === seatToAct(table) && !checkTiming(table, seat, 'build').ok;
  const verbs: DeedAction['type'][] = isRaising ? ['mortgage', 'sell'] : ['build', 'unmortgage'];
  return verbs.flatMap((type) =>
    deeds.filter(({ index }) => checkDeedAction(table, seat, { type, square: index }).ok),
  )[0];
}

function adviceFor(table: Table, seat: number, queuedMoves: number): string | undefined {
  const phase = phaseOf(table);
  if (phase.kind === 'pay' && phase.from === seat) {
    const short = money(table, phase.amount - at(table.players, seat).cash);
    return `You owe ${partyName(table, phase.to)} ${money(table, phase.amount)}, and are ${short} short.`;
  }
  const advice = `${formatCount(queuedMoves, 'move')} will be made at your next chance, at the latest before the next roll.`;
  return queuedMoves > 0 ? advice : undefined;
}
