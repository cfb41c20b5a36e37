import { choose, stepInGrid } from '../components/choices.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import type { Handlers } from '../keymap.ts';
import { flow } from '../text/block.ts';
import type { Line } from '../text/line.ts';
import { type Button, drawButton } from './button-line.ts';
import { type Hand, layOutHand } from './hand-layout.ts';

/** A hand with a row of buttons below it, and what choosing among them does. */
export interface HandControls extends Hand {
  readonly buttons: readonly Button[];
  /** The cursor goes back to the first playable card, or else to `firstButton`, whenever this changes. */
  readonly resetKey: unknown;
  readonly firstButton?: number;
  /** Whether the arrows keep to the buttons, as while a colour is being picked. */
  readonly isButtonsOnly?: boolean;
  readonly width: number;
  /** The rows for the hand and the buttons together. */
  readonly height: number;
  onPlay(index: number): void;
  showMessage(reason: string): void;
}

/** The lower half of an Uno table. */
export interface HandPane {
  readonly lines: Line[];
  readonly keys: Handlers;
  /** The selected place in the hand, or null while a button is selected. */
  readonly card: number | null;
}

/** One cursor over a hand and its buttons. A click selects a card, and a second click plays it. */
export function useHand(controls: HandControls): HandPane {
  const { cards, buttons, width, height, isButtonsOnly = false, onPlay, showMessage } = controls;
  const buttonLines = (selected: number): Line[] =>
    flow(
      buttons.map((button, place) => drawButton(button, cards.length + place === selected, showMessage)),
      width,
      ' ',
    );
  const handHeight = height - Math.max(1, buttonLines(-1).length);
  const layout = layOutHand(controls, width, handHeight);
  const playable = isButtonsOnly ? undefined : layout.rows.flat().find(controls.isPlayable);
  const [selected, select] = useResettingState(
    controls.resetKey,
    playable ?? cards.length + (controls.firstButton ?? 0),
  );

  const grid = [...(isButtonsOnly ? [] : layout.rows), buttons.map((_button, place) => cards.length + place)];
  const step = (across: number, down: number) => (): void =>
    select(stepInGrid(grid, selected, isButtonsOnly ? across + down : across, isButtonsOnly ? 0 : down));
  const onClick = (index: number): void => {
    if (isButtonsOnly) return;
    if (index === selected) onPlay(index);
    else select(index);
  };
  return {
    lines: [...layout.draw(selected, onClick), ...buttonLines(selected)],
    card: selected < cards.length ? selected : null,
    keys: {
      left: step(-1, 0),
      right: step(1, 0),
      up: step(0, -1),
      down: step(0, 1),
      confirm: () =>
        selected < cards.length ? onPlay(selected) : choose(buttons[selected - cards.length], showMessage),
      card: isButtonsOnly ? undefined : (key) => onPlay(Number(key) - 1),
    },
  };
}
