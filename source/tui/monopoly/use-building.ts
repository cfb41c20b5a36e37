import { useMemo } from 'react';
import { planRaisingCash } from '../../bots/monopoly/classic/raising-cash.ts';
import { at, wrapAround } from '../../core/lists.ts';
import type { DeedAction } from '../../games/monopoly/actions.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import { portfolioOf, raisableCash } from '../../games/monopoly/holdings.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { phaseOf, type Table } from '../../games/monopoly/table.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { describePlan } from './build-prompt.ts';

/** A player's building, selling and mortgaging on the board. */
export interface Building {
  /** The squares that can be picked, and the deed of the one that is. */
  readonly squares: readonly number[];
  readonly deed: BuyableSquare;
  /** While there is a debt: the moves that would cover it, and what to say of them. */
  readonly plan: readonly DeedAction[];
  readonly advice: string | undefined;
  pick(square: number): void;
  step(by: number): void;
}

/**
 * The cursor over a seat's deeds, or null if `seat` is. It opens on the square that the player was looking at if that is
 * theirs, and otherwise where they can build.
 */
export function useBuilding(table: Table, seat: number | null, inspected: number | null): Building | null {
  const [picked, setPicked] = useResettingState<number | null>(seat, null);
  const { deeds, squares, plan, advice } = useMemo(() => {
    const own = seat === null ? [] : portfolioOf(table, seat);
    return { deeds: own, squares: own.map(({ index }) => index), ...adviceFor(table, seat) };
  }, [table, seat]);
  const deed =
    deeds.find(({ index }) => index === (picked ?? inspected ?? plan[0]?.square)) ??
    deeds.find(({ index }) => seat !== null && checkAction(table, seat, { type: 'build', square: index }).ok) ??
    deeds[0];
  if (deed === undefined) return null;
  // The cursor stays where it opened, though a house there may make another street the first to build on.
  if (picked === null) setPicked(deed.index);
  return {
    ...{ squares, deed, plan, advice },
    pick: (square) => squares.includes(square) && setPicked(square),
    step: (by) => setPicked(at(squares, wrapAround(squares.indexOf(deed.index) + by, squares.length))),
  };
}

function adviceFor(table: Table, seat: number | null): Pick<Building, 'plan' | 'advice'> {
  const phase = phaseOf(table);
  if (seat === null || phase.kind !== 'pay') return { plan: [], advice: undefined };
  const canPay = at(table.players, seat).cash + raisableCash(table, seat) >= phase.amount;
  const plan = canPay ? planRaisingCash(table, seat, phase.amount) : [];
  return { plan, advice: describePlan(table, seat, phase.amount, plan) };
}
