import { useMemo } from 'react';
import { obviousDestination } from '../../../bots/monopoly/classic/destination.ts';
import { at } from '../../../core/lists.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { type Destination, destinationsOf } from '../../../games/monopoly/rules/destinations.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { BoardProps } from '../board-props.ts';
import type { TileMark } from '../tiles/tile-content.ts';

/** The choice of a square after the speed die's Bus or three of a kind, which everyone sees if a person makes it. */
export interface SquareChoice {
  readonly destinations: readonly Destination[];
  readonly squares: readonly number[];
  /** What each square would cost or gain. */
  readonly marks: ReadonlyMap<number, TileMark>;
  /** The selected square, or null if the choice is someone else's. It starts on the obvious one. */
  readonly picked: Destination | null;
  /** Selects a square, unless it is not one of `squares`. */
  pick(square: number): void;
}

/** Returns the choice of a square that the game is waiting for, or null if there is none or it is not yet shown. */
export function useSquareChoice({ snapshot, isReplay }: BoardProps, isAnimating: boolean): SquareChoice | null {
  const { table } = snapshot.view;
  const phase = phaseOf(table);
  const choice = useMemo(() => {
    if (phase.kind !== 'destination') return null;
    return {
      destinations: destinationsOf(table, phase),
      squares: phase.squares,
      first: obviousDestination(table, phase),
    };
  }, [table, phase]);
  // A trade between other players can change the obvious square, but must not move the selection.
  const [index, setIndex] = useResettingState<number | null>(choice?.squares.join(), null);
  const isMine = snapshot.isMyTurn && !isReplay;
  // A bot chooses so soon that dimming the board for it would only be a flicker.
  if (choice === null || isAnimating || (!isMine && at(table.players, table.turn).bot)) return null;
  if (index === null) setIndex(choice.first);
  const picked = (isMine && choice.destinations.find(({ square }) => square.index === (index ?? choice.first))) || null;
  return {
    ...choice,
    picked,
    marks: new Map(
      choice.destinations.map((one) => [
        one.square.index,
        one === picked ? withCursor(markOf(table, one)) : markOf(table, one),
      ]),
    ),
    pick: (square) => choice.squares.includes(square) && setIndex(square),
  };
}

function withCursor({ wordings, role }: TileMark): TileMark {
  // On a narrow tile, the whole amount matters more than the cursor.
  const pointed = wordings.filter((text) => !/\dk$/.test(text)).map((text) => `❯${text}`);
  return { role, wordings: [...pointed, ...wordings] };
}

/** Returns the word or amount that says on the board what going to a square would cost or gain. */
export function markOf(table: Table, { square, effect, change }: Destination): TileMark {
  if (effect?.kind === 'purchase')
    return { wordings: [`Buy ${money(table, deedAt(table.squares, square.index).price)}`, 'Buy'], role: 'accent' };
  if (effect?.kind === 'draw') return { wordings: ['Card'], role: 'text' };
  if (effect?.kind === 'jail') return { wordings: ['Jail'], role: 'warning' };
  if (change === 0) return { wordings: [money(table, 0)], role: 'text' };
  const sign = change > 0 ? '+' : '-';
  const [amount, digits] = [money(table, Math.abs(change)), String(Math.abs(change))];
  const wordings = [amount, amount.replaceAll(',', ''), digits, digits.replace(/(?<=\d)\d{3}$/, 'k')];
  return { wordings: wordings.map((text) => sign + text), role: change > 0 ? 'good' : 'warning' };
}
