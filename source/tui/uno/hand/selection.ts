import type { Card } from '../../../games/uno/card.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { type HandLayout, slotFor } from './hand-layout.ts';

/** The cursor leaves a card that it offered only this many moves after it could be played, when no key can be on its way. */
const MOVES_TO_LET_GO = 2;

/** All that the cursor can be on. Its places are those of the cards, and then those of the buttons. */
export interface Targets {
  readonly cards: readonly Card[];
  readonly layout: HandLayout;
  readonly buttons: readonly Choice[];
  readonly moveNumber: number;
  /** Whether the cursor must not go anywhere by itself yet, because the player cannot have seen what is asked. */
  readonly isWaiting: boolean;
  isPlayable(index: number): boolean;
}

/** A card is known by what it is, and which of its copies, since its place shifts whenever another comes or goes. */
interface CardSelection {
  readonly sortKey: number;
  readonly copy: number;
  /** If the cursor went there by itself: the last move after which the card could be played. */
  readonly offeredAt?: number;
}

/** What the cursor is on. With null it is free. */
export type Selection = CardSelection | { readonly label: string } | null;

/** The selection that stands for a place. */
export function selectionAt({ cards, buttons }: Targets, place: number): Selection {
  const card = cards[place];
  if (card === undefined) return { label: buttons[place - cards.length]?.label ?? '' };
  return { sortKey: card.sortKey, copy: place - cards.findIndex(({ sortKey }) => sortKey === card.sortKey) };
}

/** Where a free cursor goes: to the first card that can be played, or else to the first button. */
export function usualPlace({ cards, layout, isPlayable }: Targets): number {
  return layout.rows.flat().find(({ index }) => isPlayable(index))?.index ?? cards.length;
}

/**
 * Where a selection is now, and what it has become. It stays on a card whatever others do, and is nowhere if that card
 * has been taken away, so that a key never plays a card that was not chosen.
 */
export function resolveSelection(
  selection: Selection,
  targets: Targets,
): { place: number | null; selection: Selection } {
  const { cards, buttons, moveNumber } = targets;
  if (selection !== null && 'sortKey' in selection) {
    const place = placeOfCard(selection, targets);
    const age = moveNumber - (selection.offeredAt ?? moveNumber);
    if (age > 0 && place !== null && targets.isPlayable(place))
      return { place, selection: { ...selection, offeredAt: moveNumber } };
    if (age < MOVES_TO_LET_GO) return { place, selection };
  } else {
    const button = buttons.findIndex(({ label }) => label === selection?.label);
    if (button >= 0) return { place: cards.length + button, selection };
  }
  if (targets.isWaiting) return { place: null, selection: null };
  const place = usualPlace(targets);
  const offered = selectionAt(targets, place);
  return { place, selection: offered !== null && 'sortKey' in offered ? { ...offered, offeredAt: moveNumber } : null };
}

function placeOfCard({ sortKey, copy }: CardSelection, { cards, layout }: Targets): number | null {
  const isIt = (card: Card): boolean => card.sortKey === sortKey;
  const first = cards.findIndex(isIt);
  return first < 0 ? null : slotFor(layout, Math.min(first + copy, cards.findLastIndex(isIt)));
}
