import { arrowKeys, type Direction, neighbourOf } from '../../components/controls/arrows.ts';
import { type Choice, choose } from '../../components/controls/choices.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { Handlers } from '../../keymap.ts';
import { placeSlots, slotIndexFor } from './hand-layout.ts';
import { type CursorTargets, defaultPosition, resolveSelection, type Selection, selectionAt } from './selection.ts';

/** The input to `useCursor`: a hand of cards, the buttons below it, and the callbacks for choosing among them. */
export interface HandControls extends CursorTargets {
  /** Whenever this field changes, the selected Uno card or button is deselected. */
  readonly resetKey: unknown;
  /**
   * The index of the button to preselect while the player must answer with a button, such as when picking a wild card's
   * colour. While this property is set, cards cannot be selected.
   */
  readonly pickFrom?: number;
  /**
   * Whether an opponent's move, such as a Draw Two, has just changed the player's hand. Number keys play cards by
   * position, and the positions may have shifted, so the first press only selects a card and a second press plays it.
   */
  readonly isRenumbered?: boolean;
  /** Whether the player controls the hand. While a bot plays for them, the cursor is restricted to the buttons. */
  readonly isOwnHand: boolean;
  onPlay(index: number): void;
  showMessage(reason: string): void;
}

/** The selected card or button, and the key and click handlers that move or activate the selection. */
export interface Cursor {
  /** The index of the selected card in the hand, or null if no card is selected. */
  readonly card: number | null;
  readonly button: Choice | undefined;
  readonly keys: Handlers;
  onClick(index: number): void;
}

/** Manages one cursor over a hand of cards and its buttons. A click selects a card, and a second click plays it. */
export function useCursor(given: HandControls): Cursor {
  const controls = given.isOwnHand ? given : { ...given, cards: [], layout: { ...given.layout, rows: [] } };
  const { cards, layout, buttons, pickFrom, onPlay } = controls;
  const isPicking = pickFrom !== undefined;
  const [selection, setSelection] = useResettingState<Selection>(controls.resetKey, null);
  const [picked, setPicked] = useResettingState(isPicking, pickFrom ?? 0);
  const now = isPicking ? { position: cards.length + picked, selection } : resolveSelection(selection, controls);
  if (now.selection !== selection) setSelection(now.selection);
  const selected = now.position;

  const select = (position: number): void =>
    isPicking ? setPicked(position - cards.length) : setSelection(selectionAt(controls, position));
  const move = (direction: Direction): void => {
    const from = selected ?? defaultPosition(controls);
    const slots = isPicking ? [] : placeSlots(layout, selected).flat();
    // The cursor enters the buttons at the first one, so that drawing is one key away from any card in the last row.
    const reachable = from < cards.length ? buttons.slice(0, 1) : buttons;
    const targets = [...slots, ...reachable.map((button, place) => ({ ...button, index: cards.length + place }))];
    const origin = targets.find(({ index }) => index === from);
    const to = origin && neighbourOf(targets, origin, direction);
    if (to !== undefined || selected === null) select(to?.index ?? from);
  };
  const confirm = (): void => {
    if (selected === null) setSelection(null);
    else if (selected < cards.length) onPlay(selected);
    else choose(buttons[selected - cards.length]?.choice, controls.showMessage);
  };
  const playNumber = (key: string): void => {
    const index = Number(key) - 1;
    if (index < cards.length) select(index);
    if (!controls.isRenumbered || index >= cards.length || slotIndexFor(layout, index) === selected) onPlay(index);
  };
  return {
    card: selected !== null && selected < cards.length ? selected : null,
    button: selected === null ? undefined : buttons[selected - cards.length]?.choice,
    keys: {
      ...arrowKeys(move),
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
