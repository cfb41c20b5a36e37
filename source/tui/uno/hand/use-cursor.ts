import type { Card } from '../../../games/uno/card.ts';
import { type Choice, choose, stepInGrid } from '../../components/choices.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { Handlers } from '../../keymap.ts';
import { type HandLayout, slotFor } from './hand-layout.ts';

/** A hand with buttons below it, and what choosing among them does. */
export interface HandControls {
  readonly cards: readonly Card[];
  readonly layout: HandLayout;
  readonly buttons: readonly Choice[];
  /** The cursor lets go of what it was on whenever this changes. */
  readonly resetKey: unknown;
  readonly moveNumber: number;
  /** Whether the cursor must not go anywhere by itself yet, because the player cannot have seen what is asked. */
  readonly isWaiting: boolean;
  /** Makes the arrows keep to the buttons, from this one, as while a colour is being picked. */
  readonly pickFrom?: number;
  isPlayable(index: number): boolean;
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

/** A card is known by what it is, and which of its copies, since its place shifts whenever another comes or goes. */
interface CardSelection {
  readonly sortKey: number;
  readonly copy: number;
  /** If the cursor went there by itself: the last move after which the card could be played. */
  readonly offeredAt?: number;
}

type Selection = CardSelection | { readonly label: string };

/**
 * One cursor over a hand and its buttons. It stays on a card whatever others do, and selects nothing if that card is taken
 * away, so that a key never plays a card that was not chosen. While it is free, it goes to the first card that can be
 * played. It leaves that again only a whole move after the chance has gone, by when no key can be on its way.
 */
export function useCursor(controls: HandControls): Cursor {
  const { cards, layout, buttons, pickFrom, moveNumber, isPlayable, onPlay } = controls;
  const [onHand, setOnHand] = useResettingState<Selection | null>(controls.resetKey, null);
  const [inPicker, setInPicker] = useResettingState<number | null>(pickFrom !== undefined, null);
  const slots = layout.rows.map((row) => row.map(({ index }) => index));
  const buttonPlaces = buttons.map((_button, place) => cards.length + place);
  const firstOf = (sortKey: number): number => cards.findIndex((card) => card.sortKey === sortKey);

  const select = (place: number, offeredAt?: number): void => {
    const sortKey = cards[place]?.sortKey;
    if (pickFrom !== undefined) setInPicker(place);
    else if (sortKey === undefined) setOnHand({ label: buttons[place - cards.length]?.label ?? '' });
    else setOnHand({ sortKey, copy: place - firstOf(sortKey), offeredAt });
  };
  const usual = slots.flat().find(isPlayable) ?? cards.length;
  const find = (): number | null => {
    if (pickFrom !== undefined) return inPicker ?? cards.length + pickFrom;
    if (onHand !== null && 'sortKey' in onHand) {
      const last = cards.findLastIndex(({ sortKey }) => sortKey === onHand.sortKey);
      const index = last < 0 ? null : slotFor(layout, Math.min(firstOf(onHand.sortKey) + onHand.copy, last));
      const age = moveNumber - (onHand.offeredAt ?? moveNumber);
      const isOffered = index !== null && isPlayable(index);
      if (isOffered && age > 0) select(index, moveNumber);
      if (isOffered || age < 2) return index;
    }
    const button = buttons.findIndex(({ label }) => onHand !== null && 'label' in onHand && label === onHand.label);
    if (button >= 0) return cards.length + button;
    if (controls.isWaiting) return null;
    if (usual < cards.length) select(usual, moveNumber);
    return usual;
  };
  const selected = find();

  const grid = pickFrom === undefined ? [...slots, buttonPlaces].filter((row) => row.length > 0) : [buttonPlaces];
  const step = (across: number, down: number) => (): void =>
    select(
      pickFrom === undefined
        ? stepInGrid(grid, selected ?? usual, across, down)
        : stepInGrid(grid, selected ?? usual, across + down, 0),
    );
  const confirm = (): void => {
    if (selected === null) {
      if (!controls.isWaiting) setOnHand(null);
    } else if (selected < cards.length) onPlay(selected);
    else choose(buttons[selected - cards.length], controls.showMessage);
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
      ...(pickFrom === undefined &&
        cards.length > 0 && {
          first: () => select(slotFor(layout, 0)),
          last: () => select(cards.length - 1),
          card: (key) => onPlay(Number(key) - 1),
        }),
    },
    onClick: (index) => {
      if (pickFrom !== undefined) return;
      if (index === selected) onPlay(index);
      else select(index);
    },
  };
}
