import type { Card } from '../../../games/uno/card.ts';
import type { PlacedChoice } from '../../components/controls/choices.ts';

import { type HandLayout, slotIndexFor } from './hand-layout.ts';

/**
 * The UI preselects a playable Uno card, but an opponent's move can make that card unplayable just as the player
 * presses Enter. If the selection moved at once, Enter would play a different card. The selection therefore moves only
 * after the card has been unplayable for this many moves, counting the moves of all players.
 */
const MOVES_BEFORE_DESELECT = 2;

/** The Uno cards and buttons that the player can select. Positions number the cards first, and then the buttons. */
export interface CursorTargets {
  readonly cards: readonly Card[];
  readonly layout: HandLayout;
  readonly buttons: readonly PlacedChoice[];
  /** The index of the button to preselect when no card can be played. The default is the first. */
  readonly defaultButton?: number;
  readonly moveNumber: number;
  /** Whether to preselect no card or button, because the player cannot yet have seen what they must decide. */
  readonly isWaiting: boolean;
  isPlayable(index: number): boolean;
}

/** A selected Uno card, identified by its face and which duplicate it is, since indexes shift as the hand changes. */
interface CardSelection {
  readonly sortKey: number;
  readonly copy: number;
  /**
   * The latest move number at which this Uno card was playable. It is set only if the UI selected the card
   * automatically, and is used to move the selection on once the card has been unplayable for a while.
   */
  readonly autoSelectedAt?: number;
}

/** The selected card or button, or null to let the cursor select one automatically. */
export type Selection = CardSelection | { readonly label: string } | null;

/** Returns the selection for the card or button at a cursor position. */
export function selectionAt({ cards, buttons }: CursorTargets, position: number): Selection {
  const card = cards[position];
  if (card === undefined) return { label: buttons[position - cards.length]?.choice.label ?? '' };
  return { sortKey: card.sortKey, copy: position - cards.findIndex(({ sortKey }) => sortKey === card.sortKey) };
}

/** Returns the position to preselect in an Uno hand: the first playable card, or else the default button. */
export function defaultPosition({ cards, layout, isPlayable, defaultButton = 0 }: CursorTargets): number {
  return layout.rows.flat().find(({ index }) => isPlayable(index))?.index ?? cards.length + defaultButton;
}

/**
 * Returns the current position of the selected Uno card or button, and the `Selection` to store for the next render. An
 * opponent's move, such as a Draw Two, can shift the cards in the player's hand, and the selection follows its card. If
 * that card has left the hand, the position is null, so that Enter cannot play a card that the player did not pick.
 */
export function resolveSelection(
  selection: Selection,
  targets: CursorTargets,
): { position: number | null; selection: Selection } {
  const { cards, buttons, moveNumber } = targets;
  if (selection !== null && 'sortKey' in selection) {
    const position = positionOfCard(selection, targets);
    const age = moveNumber - (selection.autoSelectedAt ?? moveNumber);
    if (age > 0 && position !== null && targets.isPlayable(position))
      return { position, selection: { ...selection, autoSelectedAt: moveNumber } };
    if (age < MOVES_BEFORE_DESELECT) return { position, selection };
  } else {
    const button = buttons.findIndex(({ choice }) => choice.label === selection?.label);
    if (button >= 0) return { position: cards.length + button, selection };
  }
  if (targets.isWaiting) return { position: null, selection: null };
  const position = defaultPosition(targets);
  const offered = selectionAt(targets, position);
  return {
    position,
    selection: offered !== null && 'sortKey' in offered ? { ...offered, autoSelectedAt: moveNumber } : null,
  };
}

function positionOfCard({ sortKey, copy }: CardSelection, { cards, layout }: CursorTargets): number | null {
  const isIt = (card: Card): boolean => card.sortKey === sortKey;
  const first = cards.findIndex(isIt);
  return first < 0 ? null : slotIndexFor(layout, Math.min(first + copy, cards.findLastIndex(isIt)));
}
