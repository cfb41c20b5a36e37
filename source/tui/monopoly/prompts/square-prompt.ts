import { at, stepFrom } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import { formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { Destination } from '../../../games/monopoly/rules/destinations.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { oneLineName } from '../board/short-names.ts';
import type { BoardProps } from '../board-props.ts';
import type { Prompt } from './prompt.ts';
import { markOf, type SquareChoice } from './use-square-choice.ts';

/** Returns the buttons for the choice of a square. They do what Enter and the arrows do on the board, for a finger. */
export function squarePrompt(
  { snapshot, player }: BoardProps,
  { destinations, squares, pick }: SquareChoice,
  { square: { index } }: Destination,
  others: readonly Choice[],
): Prompt {
  const { table } = snapshot.view;
  const go: Choice = {
    id: 'go',
    label: `Go to ${oneLineName(table, index, 10)}`,
    run: () => player.submit(formatMonopolyAction({ type: 'go', destination: index })),
  };
  const next: Choice = { label: 'Next square', run: () => pick(stepFrom(squares, index, 1)) };
  // Where the board is a strip, not every stop of the Bus is in view.
  const stops = (): string[] =>
    destinations.map((one) => `${oneLineName(table, one.square.index, 12)} (${at(markOf(table, one).wordings, 0)})`);
  const advice = table.speed === 'bus' ? `Bus to ${formatList(stops(), 'or')}?` : 'Three of a kind: go to any square.';
  return { rows: [[go, next], others], go, advice };
}
