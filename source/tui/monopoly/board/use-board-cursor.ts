import { phaseOf } from '../../../games/monopoly/model/table.ts';
import type { Direction } from '../../components/controls/arrows.ts';
import type { Area } from '../../components/layout/placed.tsx';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { type Focus, restingFocus } from '../animation/focus.ts';
import type { BoardProps } from '../board-props.ts';
import type { TableLayout } from '../layout.ts';
import type { BuildMode } from '../prompts/use-build-mode.ts';
import type { SquareChoice } from '../prompts/use-square-choice.ts';
import { squareBeyond, stepAmong, stepOnBoard } from './board-cursor.ts';

/** The cursor on Monopoly's board, and the square that it highlights. */
export interface BoardCursor {
  /** The square that the cursor is on, or null while it is on the buttons. */
  readonly inspected: number | null;
  /** The selected square. One for building or moving stays selected while the cursor is on the buttons. */
  readonly picked: number | null;
  readonly resting: Focus;
  /** Takes the cursor off the board and back to the buttons. */
  stopInspecting(): void;
  onClick(square: number): void;
  /** Moves the cursor on the board. If it is still on the buttons, `from` is where it leaves them. */
  moveOnBoard(direction: Direction, from?: Area): void;
}

/**
 * Tracks the cursor on the board. An opponent's ordinary move leaves it alone, but the start of an auction brings it
 * back to the buttons. When the player must choose a square, it starts on the board and keeps to the squares on offer.
 */
export function useBoardCursor(
  { snapshot, isReplay }: BoardProps,
  layout: TableLayout,
  building: BuildMode | null,
  squareChoice: SquareChoice | null,
): BoardCursor {
  const { table } = snapshot.view;
  const size = table.squares.length;
  const phase = phaseOf(table);
  const destination = squareChoice?.picked?.square.index ?? null;
  const [inspected, inspect] = useResettingState<number | null>(
    isReplay
      ? snapshot.moveNumber
      : `${phase.kind === 'auction' && phase.square} ${table.ending} ${destination === null}`,
    destination,
  );
  const picked = inspected ?? building?.deed.index ?? destination;
  const resting = restingFocus(snapshot, picked);
  const pick = (square: number): void => (building ?? squareChoice)?.pick(square);
  const squareFor = (direction: Direction, from?: Area): number | null => {
    const options = squareChoice?.squares ?? [];
    if (from !== undefined) {
      const beyond = squareBeyond(layout, from, direction, resting.square);
      return beyond === null || destination === null || options.includes(beyond) ? beyond : destination;
    }
    if (destination === null) return stepOnBoard(layout, size, resting.square, direction);
    return inspected === destination ? stepAmong(layout, size, options, destination, direction) : destination;
  };
  return {
    inspected,
    picked,
    resting,
    stopInspecting: () => inspect(null),
    onClick: (square) => {
      pick(square);
      inspect(building === null ? square : null);
    },
    moveOnBoard: (direction, from) => {
      const square = squareFor(direction, from);
      if (square !== null) pick(square);
      inspect(square);
    },
  };
}
