import type { Card } from '../../../games/uno/card.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { type HandLayout, slotIndexFor } from './hand-layout.ts';

/**
 * An automatically selected card stays selected until it has been unplayable for this many moves, so that a late key
 * press meant for that card cannot play a different one.
 */
const MOVES_BEFORE_DESELECT = 2;

/** The cards and buttons that the cursor can select. Cursor positions number the cards first, and then the buttons. */
export interface CursorTargets {
  readonly cards: readonly Card[];
  readonly layout: HandLayout;
  readonly buttons: readonly Choice[];
  readonly moveNumber: number;
  /** Whether automatic selection is suspended, because the player cannot have seen the current prompt yet. */
  readonly isWaiting: boolean;
  isPlayable(index: number): boolean;
}

/** A selected card, identified by its face and copy number, since its index shifts whenever the hand changes. */
interface CardSelection {
  readonly sortKey: number;
  readonly copy: number;
  /** For a card that was selected automatically, the last move number at which the card was playable. */
  readonly autoSelectedAt?: number;
}

/** The selected card or button, or null to let the cursor select one automatically. */
export type Selection = CardSelection | { readonly label: string } | null;

/** Returns the selection for the card or button at a cursor position. */
export function selectionAt({ cards, buttons }: CursorTargets, position: number): Selection {
  const card = cards[position];
  if (card === undefined) return { label: buttons[position - cards.length]?.label ?? '' };
  return { sortKey: card.sortKey, copy: position - cards.findIndex(({ sortKey }) => sortKey === card.sortKey) };
}

/** Returns the default cursor position: the first playable card, or else the first button. */
export function defaultPosition({ cards, layout, isPlayable }: CursorTargets): number {
  return layout.rows.flat().find(({ index }) => isPlayable(index))?.index ?? cards.length;
}

/**
 * Returns a selection's current cursor position, and the updated selection. The cursor follows its card when opponents
 * change the hand, and selects nothing if the card is gone, so a key never plays a card that was not chosen.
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
    const button = buttons.findIndex(({ label }) => label === selection?.label);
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
