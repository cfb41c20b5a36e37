import { type Choice, choose, stepInGrid } from '../../components/controls/choices.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { Handlers } from '../../keymap.ts';
import { slotFor } from './hand-layout.ts';
import { resolveSelection, type Selection, selectionAt, type Targets, usualPlace } from './selection.ts';

/** A hand with buttons below it, and what choosing among them does. */
export interface HandControls extends Targets {
  /** The cursor lets go of what it was on whenever this changes. */
  readonly resetKey: unknown;
  /** Makes the arrows keep to the buttons, from this one, as while a colour is being picked. */
  readonly pickFrom?: number;
  /** Whether others have just changed the hand, so that a number may have been meant for another card. It then selects first. */
  readonly isRenumbered?: boolean;
  /** Whether the hand is the player's to play. While a bot plays it, the cursor keeps to the buttons. */
  readonly isOwnHand: boolean;
  onPlay(index: number): void;
  showMessage(reason: string): void;
}

/** What is selected, and the keys and the click that change it or act on it. */
export interface Cursor {
  /** The selected place in the hand, if the cursor is on a card. */
  readonly card: number | null;
  readonly button: Choice | undefined;
  readonly keys: Handlers;
  onClick(index: number): void;
}

/** One cursor over a hand and its buttons. A click selects a card, and a second click plays it. */
export function useCursor(given: HandControls): Cursor {
  const controls = given.isOwnHand ? given : { ...given, cards: [], layout: { ...given.layout, rows: [] } };
  const { cards, layout, buttons, pickFrom, onPlay } = controls;
  const isPicking = pickFrom !== undefined;
  const [selection, setSelection] = useResettingState<Selection>(controls.resetKey, null);
  const [picked, setPicked] = useResettingState(isPicking, cards.length + (pickFrom ?? 0));
  const now = isPicking ? { place: picked, selection } : resolveSelection(selection, controls);
  if (now.selection !== selection) setSelection(now.selection);
  const selected = now.place;

  const select = (place: number): void => (isPicking ? setPicked(place) : setSelection(selectionAt(controls, place)));
  const slots = isPicking ? [] : layout.rows.map((row) => row.map(({ index }) => index));
  const grid = [...slots, buttons.map((_button, place) => cards.length + place)].filter((row) => row.length > 0);
  const step = (across: number, down: number) => (): void =>
    select(
      stepInGrid(grid, selected ?? usualPlace(controls), isPicking ? across + down : across, isPicking ? 0 : down),
    );
  const confirm = (): void => {
    if (selected === null) setSelection(null);
    else if (selected < cards.length) onPlay(selected);
    else choose(buttons[selected - cards.length], controls.showMessage);
  };
  const playNumber = (key: string): void => {
    const index = Number(key) - 1;
    if (index < cards.length) select(index);
    if (!controls.isRenumbered || index >= cards.length || slotFor(layout, index) === selected) onPlay(index);
  };
  return {
    card: selected !== null && selected < cards.length ? selected : null,
    button: selected === null ? undefined : buttons[selected - cards.length],
    keys: {
      left: step(-1, 0),
      right: step(1, 0),
      up: step(0, -1),
      down: step(0, 1),
      confirm,
      ...(!isPicking &&
        cards.length > 0 && { first: () => select(0), last: () => select(cards.length - 1), card: playNumber }),
    },
    onClick: (index) => {
      if (isPicking || !given.isOwnHand) return;
      if (index === selected) onPlay(index);
      else select(index);
    },
  };
}
